"""Removing a user from a server's tables, or a whole table, in steps that never hold the writer for long."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from bot.core.journal.commit import Overtaken, plan
from bot.core.journal.footprints import TABLE, timeline_token
from bot.core.journal.traces import Traces, find_traces, release, scrubbed
from bot.core.origin import Origin
from bot.core.result import Erasure, Result
from bot.core.session import Session
from bot.core.state.records import FORMER, read_former
from bot.core.views import Notice, Outcome
from bot.rules.combat import initiative
from bot.rules.dice.expressions import Dice
from bot.rules.table import FIRST_SCENE, TIMELINE
from bot.storage.rows import EntryRow, TableRow
from bot.storage.store import Store

ENTRIES_A_STEP, BYTES_A_STEP = 100, 2**20
Write = Callable[[Store], None]


def forget_table(session: Session) -> Erasure:
    """Erases the table in one step, so that it goes whole or not at all."""
    table, guild, last = session.row.id, session.origin.guild, session.last_entry

    def write(store: Store) -> None:
        if (store.tables.last_entries(guild).get(table) or 0) != last:
            raise Overtaken
        store.tables.erase(table)
        store.housekeeping.erased()

    writes = iter([write])
    return Erasure(lambda store: next(writes, None))


def detach_channel(session: Session) -> Erasure:
    """Gives a joined channel back to the server's table."""
    origin = session.origin
    writes: Iterator[Write] = iter([lambda store: store.tables.detach(origin.guild, origin.home)])
    return Erasure(lambda store: next(writes, None))


def forgetting(origin: Origin, dice: Dice, now: float, first_entry: int) -> Erasure:
    def open_session(store: Store, row: TableRow) -> Session:
        return Session(store, replace(origin, home=row.channel, interaction=None), dice, now, first_entry)

    return Erasure(_Forgetting(origin, open_session).step)


@dataclass
class _Forgetting:
    """Erases a user: the journals first and the characters last, so that after a crash the same button can finish."""

    origin: Origin
    open_session: Callable[[Store, TableRow], Session]
    tables: list[tuple[TableRow, Traces]] = field(default_factory=list)
    last_entries: dict[int, int | None] | None = None
    entries: Iterator[tuple[int, int, Traces]] = field(default_factory=lambda: iter(()))

    def step(self, store: Store) -> Write | None:
        if self.last_entries is None:
            self._survey(store)
        rows, size = list[tuple[EntryRow, str | None]](), 0
        for table, seq, traces in self.entries:
            if entry := store.journal.by_seq(table, seq):
                former = store.journal.former(table, seq)
                if (clean := scrubbed(entry, former, traces)) != (entry, former):
                    rows.append(clean)
                    size += len(entry.story) + len(former or "")
            if len(rows) >= ENTRIES_A_STEP or size >= BYTES_A_STEP:
                break
        if rows:
            return partial(self._write, [partial(_rewrite, rows)])
        tables, self.tables = self.tables, []
        writes = [write for row, traces in tables for write in _departure(self.open_session(store, row), traces)]
        return partial(self._write, writes) if writes else None

    def _survey(self, store: Store) -> None:
        self.last_entries, user = store.tables.last_entries(self.origin.guild), self.origin.user
        for row in store.tables.of_guild(self.origin.guild):
            present = store.characters.names(row.id, hidden=True, owner=user, limit=1)
            if (
                present
                or row.last_gm == user
                or store.admissions.of(row.id, user)
                or store.journal.mentions(row.id, user)
            ):
                self.tables.append((row, find_traces(store, row.id, user)))
        self.entries = iter([(row.id, seq, traces) for row, traces in self.tables for seq in traces.entries])

    def _write(self, writes: list[Write], store: Store) -> None:
        if store.tables.last_entries(self.origin.guild) != self.last_entries:
            raise Overtaken
        for write in writes:
            write(store)
        store.housekeeping.erased()


def _rewrite(rows: list[tuple[EntryRow, str | None]], store: Store) -> None:
    for entry, former in rows:
        store.journal.rewrite(entry, former)


def _departure(session: Session, traces: Traces) -> Iterator[Write]:
    referee, row = session.referee, session.row
    for id_ in traces.owned:
        session.roster.put_row(id_, None)
    for character in session.roster.everyone():
        release(character, traces)
    for scene in [scene for scene in session.scenes.all() if scene.combat]:
        session.enter(scene.id)
        initiative.carry_on(referee, session.roster.all())
        if not referee.table.combat:
            yield from _keep_the_fight_for_undo(session)
    referee.events.clear()
    # One who was turned away must not get back in by being forgotten.
    if session.admissions.status(traces.user) != "barred":
        session.admissions.put({traces.user: None})
    # The departure is written like any change, so that reminders follow, but it cannot be undone and names nobody.
    session.gm = False
    session.row = row._replace(last_gm=None if row.last_gm == traces.user else row.last_gm)
    outcome = Outcome(session.origin, "privacy erase", Notice("forgotten"), referee.table)
    if change := plan(session, outcome, Result(outcome.view, "secret", undoable=False)):
        assert not isinstance(change, Erasure)
        change.entry = change.entry._replace(actor=None)
        yield change.write
    yield lambda store: store.waits.forget(row.id, traces.user, traces.requests)


def _keep_the_fight_for_undo(session: Session) -> Iterator[Write]:
    """When an erasure ends a fight, adds that fight to the latest entry that changed it.

    Otherwise, undoing that entry would put the other fighters back in a fight that no longer exists.
    """
    journal, table, scene = session.store.journal, session.row.id, session.scene
    tokens = {timeline_token(scene), *[TABLE] * (scene == FIRST_SCENE)}
    for seq, _ in journal.footprints(table, newest_first=True):
        former, entry = read_former(journal.former(table, seq)), journal.by_seq(table, seq)
        if entry and former and (not former.footprint or tokens & former.footprint.writes):
            if scene == FIRST_SCENE:
                fight = session.whole_before.model_dump(mode="json", include=set(TIMELINE))
                former.table = json.dumps(fight | json.loads(former.table or "{}"))
            else:
                former.scenes.setdefault(scene, session.scenes.slot(scene).before)
            yield partial(_rewrite, [(entry, FORMER.dump_json(former).decode())])
            return
