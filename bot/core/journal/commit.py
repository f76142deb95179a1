"""From what a handler did to the rows that must be written, and writing them."""

from dataclasses import dataclass, field
from typing import Literal

from bot.core.journal.footprints import changed_fields, footprint
from bot.core.journal.waits import wait_changes
from bot.core.reports import cast_of
from bot.core.result import Erasure, Result, Rewind
from bot.core.secrets.witnesses import note_witnesses
from bot.core.session import Session
from bot.core.state.readable import require_readable
from bot.core.state.records import FORMER, STORY, Cast, CastMember, Former, Story, read_character, read_table
from bot.core.state.roster import Slot
from bot.core.state.scenes import SceneSlot, scene_row
from bot.core.views import Outcome, Report
from bot.rules.sheets.bestiary import Encounter, NpcType
from bot.rules.sheets.character import Character
from bot.rules.table import FIRST_SCENE, Scene
from bot.storage.queries.journal import id_list
from bot.storage.rows import Admission, CharacterRow, EntryRow, SceneRow, TableRow, TypeRow, WaitRow
from bot.storage.store import Store

# A year of rest for a crowd is too much to keep: the journal has its beginning and its end.
EVENTS_KEPT = 2000


class Overtaken(Exception):
    """Another process changed the table while the command worked on a snapshot of it."""


@dataclass
class Change:
    """All that one command writes."""

    outcome: Outcome
    home: int
    stored: TableRow
    row: TableRow
    entry: EntryRow
    former: str | None
    characters: list[tuple[int, CharacterRow | None, CharacterRow | None]]
    waits: tuple[list[tuple[WaitRow, int]], list[str]]
    delay_changed: bool
    new_combat: bool
    rewind: Rewind | None = None
    types: dict[str, TypeRow | None] = field(default_factory=dict)
    # The table's last entry when the command began.
    follows: int = 0
    scenes: dict[int, SceneRow | None] = field(default_factory=dict)
    admissions: dict[str, Admission | None] = field(default_factory=dict)
    joins: bool = False

    def write_if_current(self, store: Store) -> None:
        """For a change worked out on a snapshot: raises Overtaken if the table has changed since."""
        found, last_entry, _ = store.tables.open(self.row.guild, self.home, None)
        if (found.id if found else 0) != self.row.id or last_entry != self.follows:
            raise Overtaken
        self.write(store)

    def write(self, store: Store) -> None:
        row, outcome = self.row, self.outcome
        if not row.id:
            row = row._replace(id=store.tables.add(row.guild, row.channel, row.data))
        if row != self.stored:
            store.tables.save(row)
        ids, rows = [id_ for id_, _, _ in self.characters], [new for _, _, new in self.characters if new]
        store.characters.replace(row.id, ids, rows)
        if self.types:
            store.types.replace(row.id, self.types)
        if self.scenes:
            store.scenes.replace(row.id, self.scenes)
        if self.joins:
            store.tables.join(row.guild, self.home, row.id)
        if self.admissions:
            store.admissions.replace(row.id, self.admissions)
        if self.rewind:
            _rewind(store, row.id, self.rewind)
        store.journal.add(self.entry._replace(table_id=row.id), self.former)
        begun, ended = self.waits
        if ended:
            store.waits.end(row.id, ended)
        # The terminal's channels, whose ids are not above 0, get no reminders.
        for wait, channel in ((wait, channel) for wait, channel in begun if min(channel, self.entry.channel) > 0):
            store.waits.begin(row.id, [wait], channel, self.entry.at, outcome.table.reminder)
        if outcome.table.reminder and self.entry.actor:
            store.waits.start_afresh(row.id, self.entry.actor, self.entry.at, outcome.table.reminder)
        if self.delay_changed:
            store.waits.set_delay(row.id, outcome.table.reminder)
        if self.new_combat:
            store.tables.place_turn_card(row.id, None, None, self.entry.scene)
        outcome.table_id, outcome.entry, outcome.undoable = row.id, self.entry.seq, self.entry.state == "change"
        outcome.ended = tuple(ended)
        outcome.undone = tuple(self.rewind.entries) if self.rewind and not self.rewind.redoes else ()
        outcome.reminders_changed = outcome.table.reminder is not None and (self.delay_changed or bool(begun))


def _rewind(store: Store, table: int, rewind: Rewind) -> None:
    if rewind.redoes:
        store.journal.mark_redone(table, rewind.redoes, rewind.entries)
    for seq in () if rewind.redoes else rewind.entries:
        store.journal.mark_undone(table, seq)
    for entry in rewind.retold:
        store.journal.retell(entry)


def plan(session: Session, outcome: Outcome, result: Result) -> Change | Erasure | None:
    """Works out what the session's command must write, or None if nothing. Refuses what could not be read back."""
    if result.erasure:
        return result.erasure
    cast = _cast(session, result)
    note_witnesses(session, result, cast)
    changes = list(session.roster.changes())
    fields, scenes = changed_fields(session), _other_scenes(session)
    table_changed = bool(fields or scenes)
    row = session.row._replace(data=session.whole_table.model_dump_json()) if fields else session.row
    kept_apart = session.bestiary.changed or session.admissions.changed
    if not (changes or scenes or session.referee.events or kept_apart or row != session.stored):
        return None
    if session.gm:
        row = row._replace(last_gm=session.origin.user)
    slots = [slot for slot, _ in changes]
    former = _former(session, result, slots, table_changed) if result.undoable else None
    outcome.board_change = _board_change(session, slots, table_changed)
    if outcome.board_change == "state" and result.audience == "secret":
        outcome.board_change = None
    if session.gm and not (result.rewind or result.screened):
        outcome.revealed = tuple(slot.character.name for slot in slots if slot.character and _is_revealed(slot))
    new_combat = table_changed and session.table.combat is not None and session.table_before.combat is None
    command = result.journal_as or outcome.command
    change = Change(
        outcome=outcome,
        home=session.origin.home,
        stored=session.stored,
        row=row,
        entry=_entry(session, result, command, cast, changes=former is not None),
        former=former,
        characters=[(slot.id, slot.stored, new) for slot, new in changes],
        waits=wait_changes(session, (slot.id for slot, _ in changes), table_changed, result),
        delay_changed=table_changed and session.table.reminder != session.table_before.reminder,
        new_combat=new_combat,
        rewind=result.rewind,
        types=session.bestiary.changed,
        follows=session.last_entry,
        scenes={slot.id: scene_row(slot.scene) if slot.scene else None for slot in scenes},
        admissions=session.admissions.changed,
        joins=result.joins,
    )
    _require_readable(change, slots)
    return change


def _is_revealed(slot: Slot) -> bool:
    """Whether an NPC has become known in a channel where it was not."""
    old, new = slot.before, slot.character
    return bool(old and new and new.revealed and (not old.revealed or old.known_in != new.known_in))


def _other_scenes(session: Session) -> list[SceneSlot]:
    """The scenes that changed, but for the first, which is in the table's row."""
    return [slot for slot in session.scenes.changes() if slot.id != FIRST_SCENE]


def _require_readable(change: Change, slots: list[Slot]) -> None:
    if change.row.data != change.stored.data:
        require_readable(read_table, change.row.data)
    for slot, (_, _, row) in zip(slots, change.characters, strict=True):
        if row and slot.character:
            require_readable(read_character, row.data)
    for scene in filter(None, change.scenes.values()):
        require_readable(Scene.model_validate_json, scene.data)
    for kind in filter(None, change.types.values()):
        require_readable((Encounter if kind.encounter else NpcType).model_validate_json, kind.data)


def _former(session: Session, result: Result, slots: list[Slot], table_changed: bool) -> str | None:
    """The JSON of what undo would put back (for an undo, what redo would), or None if there is nothing."""
    rewind, founded = result.rewind, bool(session.row.channel) and not session.row.id
    # An attack that missed is still a turn's action, which the GM may want back.
    attacked = any(event.kind == "attacks" for event in session.referee.events)
    kept_apart = session.bestiary.changed or session.admissions.changed
    changed = attacked or table_changed or founded or kept_apart or any(slot.matters for slot in slots)
    if rewind.redoes if rewind else not changed:
        return None
    fields = changed_fields(session)
    former = Former(
        session.whole_before.model_dump_json(include=fields) if fields else None,
        {slot.id: slot.stored for slot in slots},
        session.bestiary.formers(),
        rewind.footprint if rewind else footprint(session, slots, table_changed),
        rewind.entries if rewind else [],
        {slot.id: slot.before for slot in _other_scenes(session)},
        session.referee.entry,
        session.admissions.formers(),
    )
    return FORMER.dump_json(former).decode()


def _board_change(session: Session, slots: list[Slot], table_changed: bool) -> Literal["order", "state"] | None:
    if table_changed and session.table_before.combat != session.table.combat:
        return "order"
    if session.table.combat is None:
        return None
    fighters = [(slot.before, slot.character) for slot in slots]
    fighters = [pair for pair in fighters if any(one and one.seat for one in pair)]
    if any(_on_turn_card(old) != _on_turn_card(new) for old, new in fighters):
        return "order"
    return "state" if fighters or table_changed else None


def _on_turn_card(fighter: Character | None) -> tuple[object, ...] | None:
    """What the turn card's order and controls are made from. An NPC's weapon decides how many targets it offers."""
    if not (fighter and fighter.seat):
        return None
    return (
        fighter.seat,
        fighter.side,
        fighter.lurks,
        fighter.picks,
        fighter.npc and (fighter.weapon, fighter.body.sheet.weapons),
    )


def _cast(session: Session, result: Result) -> Cast:
    """Who is in the entry, as the players who may read it see them."""
    cast = result.view.cast if isinstance(result.view, Report) else cast_of(session, session.referee.events)
    cast = cast | result.then.cast if result.then else cast
    if result.audience == "table":
        return cast
    return {id_: one if one.sight == "open" else CastMember(one.name, "hidden") for id_, one in cast.items()}


def _is_at_the_door(session: Session, id_: int) -> bool:
    character = session.roster.get(id_) or session.roster.before(id_)
    return character is not None and character.at_the_door


def _entry(session: Session, result: Result, command: str, cast: Cast, *, changes: bool) -> EntryRow:
    events, origin = session.referee.events, session.origin
    shown = [id_ for id_, member in cast.items() if member.sight != "hidden"]
    if not session.stranger:
        # An entry that shows a character lets strangers watch in its channel. Turning a newcomer away must not.
        shown = [id_ for id_ in shown if not _is_at_the_door(session, id_)]
    public = result.audience != "secret" and (bool(shown) or not cast or result.audience == "table")
    cut = max(0, len(events) - EVENTS_KEPT)
    kept = [*events[: EVENTS_KEPT // 2], *events[-EVENTS_KEPT // 2 :]] if cut else events
    story = STORY.dump_json(Story(kept, cast, cut, result.ask, result.sequel)).decode()
    require_readable(STORY.validate_json, story)
    return EntryRow(
        table_id=session.row.id,
        seq=session.referee.entry,
        interaction=origin.interaction,
        at=session.now,
        actor=origin.user,
        channel=origin.channel,
        command=command,
        state="change" if changes and not result.rewind else "note",
        answers=result.answers,
        subjects=id_list(cast),
        shown=id_list(shown) if public else None,
        story=story,
        scene=session.scene if result.filed_in is None else result.filed_in,
        screened=result.screened,
        allowance="changes" if changes else "stranger" if session.stranger else "notes",
    )
