"""Pinging whoever is awaited. The waits are in the database; this only keeps an alarm for the next one."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress

import discord
from discord.ext import commands

from bot.cards.model import Message
from bot.cards.notices import reminder_card
from bot.cards.replies import MAX_PINGS
from bot.cards.writer import Writer
from bot.cogs.sending.courier import Courier
from bot.cogs.sending.delivery import DISCORD_FAULTS, is_final
from bot.cogs.sending.markup import DISCORD
from bot.cogs.sending.reach import Reach
from bot.core.background import BackgroundJobs, Reminder
from bot.storage.errors import Unavailable

log = logging.getLogger(__name__)

# Catches what another process, such as the terminal, has changed.
LONGEST_SLEEP = 60.0
STOP_PATIENCE = 1


def _by_channel(reminders: list[Reminder]) -> Iterable[list[Reminder]]:
    """A crowd is one ping."""
    grouped: dict[int, list[Reminder]] = {}
    for reminder in reminders:
        grouped.setdefault(reminder.channel, []).append(reminder)
    return grouped.values()


class Reminders(commands.Cog):
    def __init__(
        self, client: discord.Client, jobs: BackgroundJobs, reach: Reach, command_ids: Mapping[str, int]
    ) -> None:
        self._client, self._jobs, self._reach, self._command_ids = client, jobs, reach, command_ids
        self._alarm: asyncio.TimerHandle | None = None
        self._working = asyncio.Lock()
        self._stopped = False

    async def cog_unload(self) -> None:
        self._stopped = True
        self._set_alarm(None)
        with suppress(TimeoutError):
            async with asyncio.timeout(STOP_PATIENCE), self._working:
                pass

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_reminders_changed")
    async def send_due(self) -> None:
        async with self._working:
            wait: float | None = None
            try:
                while not self._stopped and (wait := await self._jobs.seconds_to_next_reminder()) == 0:
                    await asyncio.gather(*map(self._send, _by_channel(await self._jobs.claim_reminders())))
            except Unavailable as error:
                log.warning("Reminders are held up by the database: %s", error)
                wait = None
            finally:
                self._set_alarm(min(wait or LONGEST_SLEEP, LONGEST_SLEEP))

    def _set_alarm(self, seconds: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        if seconds is not None and not self._stopped:
            self._alarm = asyncio.get_running_loop().call_later(seconds, self._client.dispatch, "reminders_changed")

    async def _send(self, reminders: list[Reminder]) -> None:
        channel, language = reminders[0].channel, reminders[0].language
        users = list(dict.fromkeys(one.user for one in reminders if one.user))[:MAX_PINGS]
        roles = list({one.role for one in reminders if one.role})
        card = reminder_card(reminders, Writer(language, DISCORD), await self._jobs.answers_to(reminders))
        message = Message(card, False, pings=users, roles=roles)
        try:
            await self._reach.post(channel, Courier(self._command_ids, language), message)
        except DISCORD_FAULTS as error:
            log.warning("A reminder could not be sent to channel %s: %s", channel, error)
            if is_final(error):
                self._reach.note_lost((one.wait.table, channel) for one in reminders if one.wait)
                await self._jobs.reminders_refused(reminders)
        else:
            await self._jobs.reminders_sent(reminders)
