"""What a change wrote and what it relied on, so that undo can take it back alone if nothing later depends on it.

Both are sets of tokens. `body:3`, `seat:3` and `who:3` are the aspects of character 3, which undo puts back separately.
The other tokens only record a dependence. A change that moves the clock relies on everything before it.
"""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from bot.core.records import Footprint, Former
from bot.core.roster import Slot
from bot.core.session import Session
from bot.core.traits import Trait, has
from bot.parsing.names import split_member
from bot.rules.combat.order import current_turn
from bot.rules.folding import fold
from bot.rules.sheets.character import Character

ASPECTS = {
    "body": ("body", "offers", "weapon", "stance", "picks"),
    "seat": ("seat",),
    "calls": ("calls",),
    "who": ("name", "owner", "role", "revealed", "chosen", "reserved", "portrait"),
}
_READERS = {aspect: attrgetter(*names) for aspect, names in ASPECTS.items()}
EVERYTHING = "*"
TABLE = "table"


def depends(later: Footprint, earlier: Footprint) -> bool:
    return TABLE in earlier.writes or EVERYTHING in later.reads or bool(earlier.writes & (later.writes | later.reads))


def merged(footprints: Iterable[Footprint]) -> Footprint:
    whole = Footprint()
    for one in footprints:
        whole.writes |= one.writes
        whole.reads |= one.reads
    return whole


def of_format_1(former: Former) -> Footprint:
    """The footprint of an entry from format 1, which stored none: it is taken to depend on everything."""
    writes = {f"{aspect}:{id_}" for id_ in former.characters for aspect in ASPECTS}
    return Footprint(writes | {TABLE}, {EVERYTHING}, set(former.characters))


def footprint(session: Session, slots: list[Slot], table_changed: bool) -> Footprint:
    events = session.referee.events
    involved = {id_ for event in events if not has(event, Trait.ORDER) for id_ in (event.who, event.other) if id_}
    # Whoever took part counts as changed: an attacker, a healer.
    found = Footprint({f"body:{id_}" for id_ in involved}, {f"who:{event.who}" for event in events if event.who})
    found.writes.update(f"type:{key}" for key in session.bestiary.changed)
    reseated = []
    for slot in slots:
        found.writes.update(tokens := set(_tokens(slot)))
        if f"seat:{slot.id}" in tokens:
            reseated.append(slot.id)
        if slot.id in involved and slot.matters:
            found.about.add(slot.id)
    if table_changed or reseated:
        found.writes.add(TABLE)
        found.reads.update(_table_reads(session, reseated))
    return found


def name_token(name: str) -> str:
    """The token for a name. The members of a group share one, since each is numbered after the last."""
    key = fold(name)
    return f"name:{member[0] if (member := split_member(key)) else key}"


def _tokens(slot: Slot) -> Iterator[str]:
    old, new = slot.before, slot.character
    for aspect, read in _READERS.items():
        # With neither, the row is one that cannot be read.
        if not (old or new) or (old and read(old)) != (new and read(new)):
            yield f"{aspect}:{slot.id}"
    if (old and old.name) != (new and new.name):
        yield from (name_token(one.name) for one in (old, new) if one)
    was, now = _standing(old), _standing(new)
    if was[:2] != now[:2]:
        yield from ("able", f"able:{slot.id}")
    if was[2:] != now[2:]:
        yield "standing"
    old_care, new_care = old and old.body.care, new and new.body.care
    if old_care != new_care:
        yield from (f"body:{care.healer}" for care in (old_care, new_care) if care and care.healer)


def _standing(one: Character | None) -> tuple[object, ...]:
    """All that the order of play reads of a body."""
    if one is None:
        return None, None, None, 0
    return one.can_act, one.body.is_dead, one.initiative, len(one.waiting)


def _table_reads(session: Session, reseated: list[int]) -> Iterator[str]:
    before, after = session.table_before, session.table
    kinds = {event.kind for event in session.referee.events}
    if (before.clock, before.system) != (after.clock, after.system) or kinds & {"table-imported", "combat-ends"}:
        yield EVERYTHING
    elif reseated or before.combat != after.combat:
        yield "standing"
        if "turn-ends" in kinds and after.combat:
            acting = current_turn(session.roster.fighters(), after.combat)
            yield from (f"able:{id_}" for id_ in (*reseated, *(one.id for one in acting)))
        else:
            yield "able"
