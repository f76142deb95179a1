"""Pinging whoever is awaited. The waits are in the database; this only keeps an alarm for the next one."""

import asyncio
import logging

import discord
from discord.ext import commands

from bot.cards.notices import reminder_card
from bot.cards.writer import Writer
from bot.cogs.delivery import DISCORD_FAULTS
from bot.cogs.embeds import embed, mentions
from bot.cogs.markup import DISCORD
from bot.core.chores import Chores, Reminder
from bot.storage.errors import Unavailable

log = logging.getLogger(__name__)

# Catches what another process, such as the terminal, has changed.
LONGEST_SLEEP = 60.0


class Reminders(commands.Cog):
    def __init__(self, client: discord.Client, chores: Chores) -> None:
        self._client, self._chores = client, chores
        self._alarm: asyncio.TimerHandle | None = None
        self._working = asyncio.Lock()
        self._stopped = False

    async def cog_unload(self) -> None:
        self._stopped = True
        async with self._working:
            self._set_alarm(None)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_reminders_changed")
    async def send_due(self) -> None:
        async with self._working:
            wait: float | None = None
            try:
                while not self._stopped and (wait := await self._chores.seconds_to_next_reminder()) == 0:
                    await asyncio.gather(*map(self._send, await self._chores.claim_reminders()))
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

    async def _send(self, reminder: Reminder) -> None:
        card = reminder_card(reminder, Writer(reminder.language, DISCORD))
        pings = mentions(filter(None, [reminder.user]), filter(None, [reminder.role]))
        try:
            await self._client.get_partial_messageable(reminder.channel).send(embed=embed(card), **pings)
        except DISCORD_FAULTS as error:
            log.warning("A reminder could not be sent to channel %s: %s", reminder.channel, error)
