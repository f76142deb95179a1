"""Putting former rows back, for undo and redo alike."""

import json
from collections.abc import Iterator
from dataclasses import replace

from bot.core.journal.footprints import ASPECTS, merged, of_format_1
from bot.core.secrets.knowledge import Knowledge
from bot.core.session import Session
from bot.core.state.records import FOOTPRINT, FORMER, STORY, Cast, CastMember, Footprint, Former, Sight, from_row
from bot.rules.combat import initiative
from bot.rules.combat.order import current_turn
from bot.rules.limits import MAX_CHARACTERS, MAX_SCENES
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.rules.table import FIRST_SCENE, Table
from bot.storage.queries.journal import id_list, ids_in
from bot.storage.rows import CharacterRow, EntryRow


def former_of(session: Session, seq: int) -> tuple[Former, Footprint]:
    former = FORMER.validate_json(session.store.journal.former(session.row.id, seq) or "{}")
    return replace(former, entry=seq), former.footprint or of_format_1(former)


def footprints(session: Session, since: int = 0, *, newest_first: bool = False) -> Iterator[tuple[int, Footprint]]:
    for seq, text in session.store.journal.footprints(session.row.id, since, newest_first=newest_first):
        yield seq, FOOTPRINT.validate_json(text) if text else former_of(session, seq)[1]


def put_back(session: Session, formers: list[tuple[Former, Footprint]]) -> list[int]:
    """Restores these former rows, in order, and returns the ids of the characters concerned."""
    roster, referee = session.roster, session.referee
    with session.visiting(FIRST_SCENE):
        for former, footprint in formers:
            _put_table(session, former)
            for id_, row in former.characters.items():
                _put_aspects(session, id_, row, footprint, former.entry)
    ids = list(dict.fromkeys(id_ for former, _ in formers for id_ in former.characters))
    for companion in (one for one in roster.some(ids) if one.master):
        # Its master may have been erased since, with their player.
        if not roster.exists(companion.master):
            roster.put_row(companion.id, None)
    waiting = [one for user in session.admissions.waiting() for one in roster.owned_by(user)]
    for character in (*roster.some(ids), *waiting):
        if not session.scenes.get(character.scene):
            character.scene = FIRST_SCENE
    for scene in merged(footprint for _, footprint in formers).scenes:
        with session.visiting(scene):
            # The restored turn may be that of a character who has since been erased.
            if fight := referee.table.combat:
                fighters = roster.fighters()
                if not (fighters if fight.acting is None else current_turn(fighters, fight)):
                    initiative.carry_on(referee, fighters)
    if any(former.scenes for former, _ in formers) and len(session.scenes.all()) > MAX_SCENES:
        raise Refusal("too-many-scenes", limit=MAX_SCENES)
    newcomers = 0
    for id_ in ids:
        now, before = roster.get(id_), roster.before(id_)
        newcomers += (now is not None) - (before is not None)
        if now is None and before:
            referee.emit("deleted", before)
        elif now and (
            before is None
            or (now.body, now.fate, now.waiting, now.name) != (before.body, before.fate, before.waiting, before.name)
        ):
            referee.emit("put-back", now)
    if newcomers > 0 and session.store.characters.count(session.row.id) + newcomers > MAX_CHARACTERS:
        raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
    if session.bestiary.changed:
        session.bestiary.require_room()
    return ids


def _put_table(session: Session, former: Former) -> None:
    if former.table:
        session.referee.table = Table.model_validate(session.table.model_dump(mode="json") | json.loads(former.table))
    session.bestiary.changed |= former.types
    session.admissions.put(former.admissions)
    for id_, scene in former.scenes.items():
        session.scenes.put(id_, scene)


def _put_aspects(session: Session, id_: int, row: CharacterRow | None, footprint: Footprint, entry: int) -> None:
    names = [name for aspect, names in ASPECTS.items() if f"{aspect}:{id_}" in footprint.writes for name in names]
    now, former = session.roster.get(id_), from_row(row) if row else None
    if now and former:
        _keep_later_notes(now, former, entry)
        for name in names:
            setattr(now, name, getattr(former, name))
    elif names:
        session.roster.put_row(id_, row)


def _keep_later_notes(now: Character, former: Character, entry: int) -> None:
    """Keeps the weapon picked and the rerolls offered since that entry: undo takes back neither a pick nor a roll."""
    if now.picked_at > entry:
        former.weapon, former.stance = now.weapon, now.stance
    rolled = [offer for offer in now.offers if offer.id > entry and not (offer.in_chain or offer.wait)]
    if rolled and not former.body.is_dead:
        former.offers = [*(offer for offer in former.offers if offer.in_chain or offer.wait), *rolled]


def retell(session: Session, ids: list[int], since: int, cast: Cast, *, redo: bool) -> list[EntryRow]:
    """Rewrites the entries that show an NPC whose entrance is undone or redone, to hide it from players or show it."""
    npcs = {}
    for id_ in ids:
        before, now = session.roster.before(id_), session.roster.get(id_)
        old, new = ([one.known_in] if one and one.npc and one.revealed else None for one in (before, now))
        # A redone deletion hides nothing: the players did meet them.
        if old != new and (now.npc if now else not _met_before(session, id_, since)):
            npcs[id_] = before, now
    audience = session.onlookers.audience
    for id_ in npcs.keys() & cast.keys():
        cast[id_] = CastMember(cast[id_].name, audience.sight(now) if (now := npcs[id_][1]) else "hidden")
    journal, retold = session.store.journal, []
    for outline in journal.outline(session.row.id) if npcs else ():
        concerned = ids_in(outline.subjects) & npcs.keys() if outline.seq >= since and outline.shown else ()
        if concerned and (entry := journal.by_seq(session.row.id, outline.seq)):
            story = STORY.validate_json(entry.story)
            for id_ in concerned:
                if sight := _retold_sight(entry, *npcs[id_], redo=redo):
                    story.cast[id_] = CastMember(story.cast[id_].name, sight)
            seen = id_list([id_ for id_, one in story.cast.items() if one.sight != "hidden"])
            retold.append(entry._replace(shown=seen, story=STORY.dump_json(story).decode()))
    return retold


def _retold_sight(entry: EntryRow, before: Character | None, now: Character | None, *, redo: bool) -> Sight | None:
    """What the entry's readers now see of an NPC, or None if that has not changed."""
    if not (now and now.revealed):
        return "hidden"
    channels, characters = frozenset(() if entry.screened else [entry.channel]), frozenset(ids_in(entry.subjects))
    readers = Knowledge(channels, characters=characters if entry.screened else frozenset())
    old, new = (bool(one and one.revealed and readers.has_met(one.known_in, one.known_to)) for one in (before, now))
    return "hidden" if old and not new else "veiled" if redo and new and not old else None


def _met_before(session: Session, id_: int, since: int) -> bool:
    return any(
        one.seq < since and id_ in ids_in(one.shown or "") for one in session.store.journal.outline(session.row.id)
    )
