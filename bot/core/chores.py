"""Work that no command asks for: reminders in real time, and forgetting the servers we have left."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bot.core.service import Core
from bot.rules.limits import DAY
from bot.rules.table import Language, Table
from bot.storage.rows import DueWait, Shards


@dataclass(frozen=True)
class Reminder:
    channel: int
    language: Language
    kind: str
    # Empty for a request, or for an NPC the players do not know.
    name: str
    user: str | None
    role: str | None


def _reminder(wait: DueWait) -> Reminder:
    """The GM is reached through whoever last acted as one, or else through the GM role."""
    user = wait.user or wait.last_gm
    role = None if user or wait.gm_role == str(wait.guild) else wait.gm_role
    return Reminder(wait.channel, Table.model_validate_json(wait.table_data).language, wait.kind, wait.name, user, role)


@dataclass(frozen=True)
class Chores:
    core: Core
    shards: Shards

    async def seconds_to_next_reminder(self) -> float | None:
        due = await self.core.database.glance(lambda store: store.waits.next_due(self.shards))
        return None if due is None else max(0, due - self.core.clock())

    async def claim_reminders(self) -> list[Reminder]:
        waits = await self.core.database.write(lambda store: store.waits.claim(self.shards, self.core.clock()))
        return [_reminder(wait) for wait in waits]

    async def synced_commands(self) -> str | None:
        """The digest of the commands as Discord last received them."""
        return await self.core.database.glance(lambda store: store.housekeeping.fact("commands"))

    async def note_synced_commands(self, digest: str) -> None:
        await self.core.database.write(lambda store: store.housekeeping.set_fact("commands", digest))

    async def command_ids(self) -> dict[str, int]:
        stored = await self.core.database.glance(lambda store: store.housekeeping.fact("ids"))
        return dict(json.loads(stored or "{}"))

    async def note_command_ids(self, ids: Mapping[str, int]) -> None:
        await self.core.database.write(lambda store: store.housekeeping.set_fact("ids", json.dumps(ids)))

    async def left(self, guild: int) -> None:
        await self.core.database.write(lambda store: store.housekeeping.left(guild, self.core.clock()))

    async def joined(self, guild: int) -> None:
        await self.core.database.write(lambda store: store.housekeeping.joined(guild))

    async def used(self, guild: int) -> None:
        await self.core.database.write(lambda store: store.housekeeping.used(guild, self.core.clock()))

    async def recount_departures(self) -> None:
        await self.core.database.write(lambda store: store.housekeeping.recount_departures())

    async def forget_departed(self, present: Collection[int], days: int) -> list[int]:
        now, database = self.core.clock(), self.core.database
        await database.write(lambda store: store.housekeeping.reconcile(self.shards, present, now))
        erased = await database.write(lambda store: store.housekeeping.purge(self.shards, now - days * DAY))
        if erased:
            await database.flush_log()
        return erased
