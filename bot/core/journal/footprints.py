"""What a change wrote and what it relied on, so that undo can take it back alone if nothing later depends on it.

Both are sets of tokens. `body:3`, `seat:3` and the like are the aspects of character 3, which undo puts back
separately. The other tokens only record a dependence. Every change relies on the table's settings and on its scene's
timeline. One that moves the clock, or tries to, relies on everything before it in its scene.
"""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from bot.core.session import Session
from bot.core.state.lookup import stem_of
from bot.core.state.records import Footprint, Former
from bot.core.state.roster import Slot
from bot.core.state.scenes import SceneSlot
from bot.core.traits import Trait, has
from bot.rules.combat.effects import guards
from bot.rules.combat.order import current_turn
from bot.rules.folding import fold
from bot.rules.sheets.character import Character
from bot.rules.table import TIMELINE, Scene, Table

ASPECTS = {
    "body": ("body", "offers", "weapon", "stance", "picks", "deeds"),
    "seat": ("seat", "camp"),
    "calls": ("calls",),
    "place": ("scene", "presence"),
    "met": ("known_to",),
    "who": ("name", "owner", "role", "revealed", "known_in", "chosen", "reserved", "portrait", "master"),
}
_READERS = {aspect: attrgetter(*names) for aspect, names in ASPECTS.items()}
EVERYTHING = "*"
# The table's settings. In formats 1 and 2, its clock and its combat too.
TABLE = "table"
# The table's fields that play changes, and on which not every later change relies.
_OWN_TOKENS = {"gm_points": "gm-points", "played": "played"}


def depends(later: Footprint, earlier: Footprint) -> bool:
    if TABLE in earlier.writes or earlier.writes & (later.writes | later.reads):
        return True
    return bool(later.scenes & earlier.scenes) and (EVERYTHING in later.reads or bool(earlier.affects & later.reads))


def merged(footprints: Iterable[Footprint]) -> Footprint:
    whole = Footprint(scenes=set())
    for one in footprints:
        whole.writes |= one.writes
        whole.reads |= one.reads
        whole.affects |= one.affects
        whole.scenes |= one.scenes
    return whole


def of_format_1(former: Former) -> Footprint:
    """The footprint of an entry from format 1, which stored none: it is taken to depend on everything."""
    writes = {f"{aspect}:{id_}" for id_ in former.characters for aspect in ASPECTS}
    return Footprint(writes | {TABLE}, {EVERYTHING}, set(former.characters))


def timeline_token(scene: int) -> str:
    return f"timeline:{scene}"


def user_token(user: str) -> str:
    """The token for a user's admission to the table."""
    return f"user:{user}"


def name_token(key: str) -> str:
    """The token for a folded name. The members of a group share one, since each is numbered after the last."""
    return f"name:{stem_of(key)}"


def changed_fields(session: Session) -> set[str]:
    """The fields of the table's row that the command changed. Empty if the row is unreadable, so it is left alone."""
    before, after = session.whole_before, session.whole_table
    names = () if session.unreadable else Table.model_fields
    return {name for name in names if getattr(before, name) != getattr(after, name)}


def footprint(session: Session, slots: list[Slot], table_changed: bool) -> Footprint:
    """What the command wrote and relied on. `table_changed` covers the table's row and every scene's."""
    events = session.referee.events
    involved = {id_ for event in events if not has(event, Trait.ORDER) for id_ in (event.who, event.other) if id_}
    # Whoever took part counts as changed: an attacker, a healer.
    found = Footprint({f"body:{id_}" for id_ in involved}, {f"who:{event.who}" for event in events if event.who})
    found.writes.update(f"type:{key}" for key in session.bestiary.changed)
    found.reads.update(_encounter_reads(session))
    found.writes.update(map(user_token, session.admissions.changed))
    # A master may make a companion's attack.
    attackers = session.roster.some(event.who for event in events if event.kind == "attacks")
    found.reads.update(f"body:{one.master}" for one in attackers if one.master)
    found.scenes = {one.scene for one in session.roster.some(involved)}
    for slot in slots:
        found.writes.update(_written(slot))
        found.affects.update(_affected(slot))
        found.scenes.update(one.scene for one in (slot.before, slot.character) if one)
        found.reads.update(_relied_on(slot))
        if slot.id in involved and slot.matters:
            found.about.add(slot.id)
    if table_changed:
        _add_table(session, found)
    found.reads.update(_order_reads(session, [slot.id for slot in slots if f"seat:{slot.id}" in found.writes]))
    found.reads.update(map(timeline_token, found.scenes))
    return found


def _encounter_reads(session: Session) -> Iterator[str]:
    """An encounter relies on the types and the major NPCs that it names."""
    saved = (session.bestiary.encounter(row.name) for row in session.bestiary.changed.values() if row)
    if keys := {fold(member.name) for one in saved if one for member in one.members}:
        yield from (f"type:{key}" for key in keys)
        majors = session.store.characters.majors(session.row.id)
        yield from (f"who:{id_}" for id_, name in majors.items() if fold(name) in keys)


def _written(slot: Slot) -> Iterator[str]:
    old, new = slot.before, slot.character
    for aspect, read in _READERS.items():
        # With no character before or after, the row is an unreadable one, and all of it counts as written.
        if not (old or new) or (old and read(old)) != (new and read(new)):
            yield f"{aspect}:{slot.id}"
    if _name_held(old) != _name_held(new):
        yield from (name_token(fold(one.name)) for one in (old, new) if one)
    if _following(old) != _following(new):
        # Neither a master nor a companion can be put back alone once the other has come, gone or moved.
        yield from (f"bond:{one.master or one.id}" for one in (old, new) if one)
    if _place_in_order(old) != _place_in_order(new):
        yield from (timeline_token(one.scene) for one in (old, new) if one)
    old_care, new_care = old and old.body.care, new and new.body.care
    if old_care != new_care:
        yield from (f"body:{care.healer}" for care in (old_care, new_care) if care and care.healer)


def _name_held(one: Character | None) -> str | None:
    """The name that a character reserves. One who waits to be admitted reserves none, and is renamed if need be."""
    return one.name if one and not one.at_the_door else None


def _following(one: Character | None) -> tuple[object, ...] | None:
    """What a companion shares with its master."""
    return (one.owner, one.role, one.scene, one.presence) if one else None


def _place_in_order(one: Character | None) -> tuple[object, ...] | None:
    return (one.seat.score, one.seat.rank, one.side) if one and one.seat else None


def _relied_on(slot: Slot) -> Iterator[str]:
    """Leaving a fight ends cover, and a turn's start wears guards down: both rely on those, even if there were none."""
    yield f"place:{slot.id}"
    old, new = (one.seat if one else None for one in (slot.before, slot.character))
    if old and not new:
        yield f"cover:{slot.id}"
    if new and new.began and not (old and old.began):
        yield f"guards:{slot.id}"


def _affected(slot: Slot) -> Iterator[str]:
    old, new = slot.before, slot.character
    if _ability(old) != _ability(new):
        yield from ("able", f"able:{slot.id}")
    if _readiness(old) != _readiness(new):
        yield "standing"
    if new and new.deeds and new.deeds != (old and old.deeds):
        yield "deeds"
    if old and new and old.body.cover != new.body.cover:
        yield f"cover:{slot.id}"
    if old and new and guards(old) != guards(new):
        yield f"guards:{slot.id}"


def _ability(one: Character | None) -> tuple[bool, bool] | None:
    return (one.can_act, one.body.is_dead) if one else None


def _readiness(one: Character | None) -> tuple[object, ...]:
    """What the order of play needs of a fighter, besides their place and whether they can act."""
    return (one.initiative, len(one.waiting), bool(one.seat and one.seat.acted)) if one else (None, 0, False)


def _add_table(session: Session, found: Footprint) -> None:
    fields = changed_fields(session) - set(TIMELINE)
    found.writes.update(_OWN_TOKENS.get(name, TABLE) for name in fields)
    for slot in session.scenes.changes():
        found.scenes.add(slot.id)
        found.writes.update((timeline_token(slot.id), *_address_tokens(slot)))
    if "system" in fields or any(event.kind == "table-imported" for event in session.referee.events):
        found.writes.add(TABLE)
        found.reads.add(EVERYTHING)
        found.scenes.update(scene.id for scene in session.scenes.all())


def _address_tokens(slot: SceneSlot) -> set[str]:
    """The names and the channels that a scene took or gave up."""

    def tokens(scene: Scene | None) -> set[str]:
        return {f"scene:{fold(scene.name)}", f"channel:{scene.channel or scene.id}"} if scene else set()

    return tokens(slot.before) ^ tokens(slot.scene)


def _order_reads(session: Session, reseated: list[int]) -> Iterator[str]:
    before, after = session.table_before, session.table
    kinds = {event.kind for event in session.referee.events}
    if session.referee.whole_scene or before.clock != after.clock or "combat-ends" in kinds:
        yield EVERYTHING
    elif before.combat != after.combat and after.combat:
        yield "standing"
        if "turn-ends" in kinds:
            acting = current_turn(session.roster.fighters(), after.combat)
            yield from (f"able:{id_}" for id_ in (*reseated, *(one.id for one in acting)))
        else:
            yield from ("able", "deeds")
    elif reseated:
        yield "able"
