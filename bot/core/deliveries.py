"""Records which answers Discord lost and which advice was given, so that a restart forgets neither."""

from dataclasses import dataclass

from bot.core.origin import Origin
from bot.core.records import Story, read_story
from bot.core.service import Core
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

    async def was_told(self, origin: Origin, advice: str) -> bool:
        return await self.core.database.glance(lambda store: advice in self.core.session(store, origin).memo.told)

    async def note_told(self, origin: Origin, advice: str) -> None:
        def write(store: Store) -> None:
            if (session := self.core.session(store, origin)).first_time(advice) and session.row.id:
                store.tables.save(session.row)

        async with self.core.turn(origin.guild):
            await self.core.database.write(write)
