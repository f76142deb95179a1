"""Pings whoever the table is waiting for. The waits are in the database: this only keeps an alarm for the next."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.cards.model import Message
from bot.cards.replies import MAX_PINGS
from bot.cards.table.reminders import reminder_card
from bot.cards.writer import Writer
from bot.cogs.sending.chat import Chat
from bot.cogs.sending.courier import Courier
from bot.cogs.sending.deadline import DISCORD_FAULTS, is_final
from bot.cogs.sending.markup import DISCORD
from bot.cogs.sending.reach import Reach
from bot.core.background import BackgroundJobs, Reminder, by_wait
from bot.storage.errors import Unavailable

log = logging.getLogger(__name__)

# Seconds. Another process, such as the terminal, may add a wait without this one being told.
LONGEST_SLEEP = 60.0
STOP_PATIENCE = 1


class Reminders(commands.Cog):
    """Sends due reminders. Each has its own task, so that a rate-limited channel holds up no other."""

    def __init__(
        self, client: discord.Client, jobs: BackgroundJobs, reach: Reach, chat: Chat, command_ids: Mapping[str, int]
    ) -> None:
        self._client, self._jobs, self._reach, self._chat, self._command_ids = client, jobs, reach, chat, command_ids
        self._alarm: asyncio.TimerHandle | None = None
        self._claiming = asyncio.Lock()
        self._sending: dict[asyncio.Task[None], list[Reminder]] = {}
        self._channels: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._stopped = False

    async def cog_unload(self) -> None:
        self._stopped = True
        self._set_alarm(None)
        with suppress(TimeoutError):
            async with asyncio.timeout(STOP_PATIENCE), self._claiming:
                # When time is up, this cancels them.
                await asyncio.gather(*self._sending, return_exceptions=True)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_reminders_changed")
    async def send_due(self) -> None:
        async with self._claiming:
            wait: float | None = None
            try:
                while not self._stopped and (wait := await self._jobs.seconds_to_next_reminder()) == 0:
                    await self._claim()
            except Unavailable as error:
                log.warning("Reminders are held up by the database: %s", error)
                wait = None
            finally:
                self._set_alarm(min(wait or LONGEST_SLEEP, LONGEST_SLEEP))

    async def _claim(self) -> None:
        # One that Discord keeps waiting falls due again, and must not be sent twice.
        under_way = {one.key for reminders in self._sending.values() for one in reminders}
        for reminders in by_wait(one for one in await self._jobs.claim_reminders() if one.key not in under_way):
            self._sending[task := asyncio.create_task(self._send_in_turn(reminders))] = reminders
            task.add_done_callback(self._sending.pop)

    def _set_alarm(self, seconds: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        if seconds is not None and not self._stopped:
            self._alarm = asyncio.get_running_loop().call_later(seconds, self._client.dispatch, "reminders_changed")

    async def _send_in_turn(self, reminders: list[Reminder]) -> None:
        try:
            async with self._channels.setdefault(reminders[0].channel, asyncio.Lock()):
                await self._send(reminders)
        except Unavailable as error:
            log.warning("A reminder is held up by the database: %s", error)
        # The wait may now run a second time, for the GM.
        self._client.dispatch("reminders_changed")

    async def _send(self, reminders: list[Reminder]) -> None:
        channel, language = reminders[0].channel, reminders[0].language
        users = list(dict.fromkeys(one.user for one in reminders if one.user))[:MAX_PINGS]
        roles = list({one.role for one in reminders if one.role})
        card = reminder_card(reminders, Writer(language, DISCORD), await self._jobs.answers_to(reminders))
        message = Message(card, False, pings=users, roles=roles)
        try:
            sent = await self._reach.post(channel, Courier(self._command_ids, language), message)
        except DISCORD_FAULTS as error:
            log.warning("A reminder could not be sent to channel %s: %s", channel, error)
            if is_final(error):
                self._reach.note_lost((one.wait.table, channel) for one in reminders if one.wait)
                await self._jobs.reminders_refused(reminders)
        else:
            self._chat.remember(reminders[0].key[0], sent)
            await self._jobs.reminders_sent(reminders)
