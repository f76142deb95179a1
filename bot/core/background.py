"""Work that no command asks for: reminders in real time, and forgetting the servers we have left."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.core.service import Core
from bot.core.state.readable import fields_of
from bot.core.state.wait_keys import read_wait_key
from bot.core.views import Outcome
from bot.requests.press import ControlName, Press
from bot.rules.limits import DAY
from bot.rules.table import Language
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
    # The player was reminded and stayed away: this one is for the GM, with a button to act in their place.
    overdue: bool = False
    press: Press | None = None
    wait: DueWait | None = None

    @property
    def key(self) -> tuple[int, str]:
        """The table, and the key of the wait at that table."""
        return (self.wait.table, self.wait.key) if self.wait else (0, "")


def by_wait(reminders: Iterable[Reminder]) -> list[list[Reminder]]:
    """Groups the reminders that share a message: those for the same thing, such as a phase or a called test."""
    grouped: dict[tuple[object, ...], list[Reminder]] = {}
    for one in reminders:
        table, key = one.key
        entry = read_wait_key(key).entry
        grouped.setdefault((table, one.channel, one.kind, entry, one.overdue), []).append(one)
    return list(grouped.values())


_IN_THEIR_PLACE: dict[str, ControlName] = {
    "turn": "next",
    "roll": "owed",
    "defense": "defend",
    "care": "care",
    "test": "test",
    "fate": "sheet",
}


def _reminder(wait: DueWait) -> Reminder:
    """The reminder for a wait. One for the GM pings whoever last acted as GM, or else the GM role."""
    user = (None if wait.reminded else wait.user) or wait.last_gm
    role = None if user or wait.gm_role == str(wait.guild) else wait.gm_role
    language: Language = "fr" if fields_of(wait.table_data).get("language") == "fr" else "en"
    return Reminder(wait.channel, language, wait.kind, wait.name, user, role, bool(wait.reminded), _press(wait), wait)


def _press(wait: DueWait) -> Press | None:
    if not wait.reminded:
        return None
    key = read_wait_key(wait.key)
    return Press(_IN_THEIR_PLACE[wait.kind], wait.table, key.entry, key.character, key.part)


@dataclass(frozen=True)
class BackgroundJobs:
    core: Core
    shards: Shards

    async def seconds_to_next_reminder(self) -> float | None:
        due = await self.core.database.glance(lambda store: store.waits.next_due(self.shards))
        return None if due is None else max(0, due - self.core.clock())

    async def claim_reminders(self) -> list[Reminder]:
        """Takes the reminders that are due.

        Unless they are then marked as sent or refused, they soon fall due again.
        """
        now = self.core.clock()
        waits = await self.core.database.write(lambda store: store.waits.reminders.take(self.shards, now))
        return [_reminder(wait) for wait in waits]

    async def answers_to(self, reminders: list[Reminder]) -> Outcome | None:
        """The waits behind one message's reminders, so that it can offer their buttons. None if they are overdue."""
        waits = [one.wait for one in reminders if one.wait and not one.overdue]
        if not waits:
            return None
        return await self.core.awaited(waits[0].guild, waits[0].channel, waits[0].table, [one.key for one in waits])

    async def reminders_sent(self, reminders: list[Reminder]) -> None:
        waits = [one.wait for one in reminders if one.wait]
        await self.core.database.write(lambda store: store.waits.reminders.sent(waits, self.core.clock()))

    async def reminders_refused(self, reminders: list[Reminder]) -> None:
        waits = [one.wait for one in reminders if one.wait]
        await self.core.database.write(lambda store: store.waits.reminders.refused(waits))

    async def synced_commands(self) -> str | None:
        """The digest of the command list, as of the last time that it was sent to Discord."""
        return await self.core.database.glance(lambda store: store.housekeeping.fact("commands"))

    async def note_synced_commands(self, digest: str) -> None:
        await self.core.database.write(lambda store: store.housekeeping.set_fact("commands", digest))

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
