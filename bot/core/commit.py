"""From what a handler did to the rows that must be written, and writing them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from bot.core.records import FORMER, STORY, Former, Member, Story
from bot.core.reports import cast_of
from bot.core.result import Result, private_if
from bot.core.roster import Slot
from bot.core.session import Session
from bot.core.views import Outcome
from bot.core.waits import wait_changes
from bot.storage.journal import id_list
from bot.storage.rows import CharacterRow, EntryRow, NameRow, TableRow, WaitRow
from bot.storage.store import Store

# A year of rest for a crowd is attached to its reply in full; the journal keeps its beginning and its end.
EVENTS_KEPT = 2000
_HEADER = len(NameRow._fields)


class Overtaken(Exception):
    """Another process changed the table while the command worked on a snapshot of it."""


@dataclass
class Change:
    outcome: Outcome
    home: int
    stored: TableRow
    row: TableRow
    entry: EntryRow
    former: str | None
    characters: list[tuple[int, CharacterRow | None, CharacterRow | None]]
    waits: tuple[list[WaitRow], list[str]]
    delay_changed: bool
    new_combat: bool
    undoes: int | None

    def write_if_current(self, store: Store) -> None:
        found, last_entry, _ = store.tables.open(self.row.guild, self.home, None)
        if (found.id if found else 0) != self.row.id or last_entry != self.entry.seq - 1:
            raise Overtaken
        self.write(store)

    def write(self, store: Store) -> None:
        row, outcome = self.row, self.outcome
        if not row.id:
            row = row._replace(id=store.tables.add(row.guild, row.channel, row.data))
        if row != self.stored:
            store.tables.save(row)
        self._write_characters(store, row.id)
        if self.undoes:
            store.journal.mark_undone(row.id, self.undoes)
        store.journal.add(self.entry._replace(table_id=row.id), self.former)
        begun, ended = self.waits
        if ended:
            store.waits.end(row.id, ended)
        if begun and self.entry.channel:
            store.waits.begin(row.id, begun, self.entry.channel, self.entry.at, outcome.table.reminder)
        if self.delay_changed:
            store.waits.set_delay(row.id, outcome.table.reminder)
        if self.new_combat:
            store.tables.place_tracker(row.id, None, None)
        outcome.table_id, outcome.entry, outcome.undoable = row.id, self.entry.seq, self.former is not None
        outcome.reminders_changed = outcome.table.reminder is not None and (self.delay_changed or bool(begun))

    def _write_characters(self, store: Store, table: int) -> None:
        same_header = {id_: new for id_, old, new in self.characters if old and new and old[:_HEADER] == new[:_HEADER]}
        if same_header:
            store.characters.update_data(table, same_header.values())
        if others := [(id_, new) for id_, _, new in self.characters if id_ not in same_header]:
            store.characters.replace(table, [id_ for id_, _ in others], [new for _, new in others if new])


@dataclass
class Erasure:
    write: Callable[[Store], None]

    def write_if_current(self, store: Store) -> None:
        self.write(store)


def plan(
    session: Session, outcome: Outcome, *, undoable: bool = True, result: Result | None = None
) -> Change | Erasure | None:
    """None when the command left no trace."""
    result = result or private_if(outcome.private, outcome.view)
    if result.erasure:
        return Erasure(result.erasure)
    changes = list(session.roster.changes())
    row = session.row._replace(data=session.table.model_dump_json())
    table_changed = row.data != session.stored.data
    if not (changes or session.game.events or row != session.stored):
        return None
    if session.gm:
        row = row._replace(last_gm=session.origin.user)
    former = None
    founded = bool(row.channel) and not row.id
    if undoable and not result.undoes and (table_changed or founded or any(_matters(slot) for slot, _ in changes)):
        before = Former(session.stored.data if table_changed else None, {slot.id: slot.stored for slot, _ in changes})
        former = FORMER.dump_json(before).decode()
    outcome.tracker = _tracker_change(session, [slot for slot, _ in changes], table_changed)
    return Change(
        outcome=outcome,
        home=session.origin.home,
        stored=session.stored,
        row=row,
        entry=_entry(session, result, outcome.command, undoable=former is not None),
        former=former,
        characters=[(slot.id, slot.stored, new) for slot, new in changes],
        waits=wait_changes(session, (slot.id for slot, _ in changes), table_changed, result),
        delay_changed=table_changed and session.table.reminder != session.table_before.reminder,
        new_combat=table_changed and session.table.combat is not None and session.table_before.combat is None,
        undoes=result.undoes,
    )


def _matters(slot: Slot) -> bool:
    """A roll that only leaves an Edge offer is not a change to undo."""
    before, after = slot.before, slot.character
    if before is None or after is None or before.body != after.body or before.fate != after.fate:
        return True
    return before.model_copy(update={"offers": after.offers}) != after


def _tracker_change(session: Session, slots: list[Slot], table_changed: bool) -> Literal["order", "state"] | None:
    if table_changed and session.table_before.combat != session.table.combat:
        return "order"
    if session.table.combat is None:
        return None
    fighters = [(slot.before, slot.character) for slot in slots]
    fighters = [pair for pair in fighters if any(one and one.seat for one in pair)]
    if any((old and old.seat) != (new and new.seat) for old, new in fighters):
        return "order"
    return "state" if fighters or table_changed else None


def _entry(session: Session, result: Result, command: str, *, undoable: bool) -> EntryRow:
    events, origin = session.game.events, session.origin
    cast = cast_of(session, events)
    if result.private:
        cast = {id_: one if one.sight == "open" else Member(one.name, "hidden") for id_, one in cast.items()}
    shown = [id_ for id_, member in cast.items() if member.sight != "hidden"]
    public = result.audience != "secret" and (bool(shown) or not cast or not result.private)
    cut = max(0, len(events) - EVENTS_KEPT)
    kept = [*events[: EVENTS_KEPT // 2], *events[-EVENTS_KEPT // 2 :]] if cut else events
    return EntryRow(
        table_id=session.row.id,
        seq=session.game.entry,
        interaction=origin.interaction,
        at=session.now,
        actor=origin.user,
        channel=origin.channel,
        command=command,
        state="change" if undoable else "note",
        answers=result.answers,
        subjects=id_list(cast),
        shown=id_list(shown) if public else None,
        story=STORY.dump_json(Story(kept, cast, cut, result.ask)).decode(),
    )
