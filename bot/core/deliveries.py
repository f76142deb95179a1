"""What a surface needs to make up for lost messages and to keep posted ones true. A restart forgets none of it."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.core.dispatch import still_live
from bot.core.origin import Origin
from bot.core.result import Result
from bot.core.service import Core
from bot.core.state.records import Story, read_story
from bot.core.views import View
from bot.requests.press import Press
from bot.storage.rows import EntryRow
from bot.storage.store import Store


@dataclass(frozen=True)
class Deliveries:
    core: Core

    async def uninformed(self) -> set[tuple[int, str]]:
        return await self.core.database.glance(lambda store: store.journal.uninformed())

    async def mark_unseen(self, table: int, entry: int) -> None:
        await self.core.database.write(lambda store: store.journal.mark_unseen(table, entry))

    async def unseen(self, origin: Origin) -> list[tuple[EntryRow, Story]]:
        """The user's commands that were applied with no answer, oldest first."""

        def read(store: Store) -> list[tuple[EntryRow, Story]]:
            entries = store.journal.unseen(origin.guild, origin.user)
            return [(entry, read_story(entry.story) or Story([], {})) for entry in entries]

        return await self.core.database.read(read)

    async def mark_seen(self, entries: list[EntryRow]) -> None:
        await self.core.database.write(lambda store: store.journal.mark_seen(entries))

    async def live(self, origin: Origin, presses: Iterable[Press]) -> frozenset[Press]:
        """The controls among these that still work."""
        nothing = Result(View())
        return await self.core.database.read(
            lambda store: still_live(self.core.session(store, origin), presses, nothing)
        )

    async def lost_reminders(self) -> list[tuple[int, int]]:
        """The table and the channel of each reminder that Discord refused, until the GM is told."""
        return await self.core.database.glance(lambda store: store.waits.reminders.untold())

    async def forget_lost_reminders(self, table: int) -> None:
        await self.core.database.write(lambda store: store.waits.reminders.told(table))

    async def was_told(self, origin: Origin, advice: str) -> bool:
        return await self.core.database.glance(lambda store: advice in self.core.session(store, origin).memo.told)

    async def note_told(self, origin: Origin, advice: str) -> None:
        def write(store: Store) -> None:
            if (session := self.core.session(store, origin)).first_time(advice) and session.row.id:
                store.tables.save(session.row)

        async with self.core.server_lock(origin.guild):
            await self.core.database.write(write)
