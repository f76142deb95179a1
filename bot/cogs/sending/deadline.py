"""Discord's three seconds: how much of them is left, and deferring an answer that would miss them."""

import asyncio
import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType
from typing import Self
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.cogs.sending.courier import ALREADY_ANSWERED, THREAD_ARCHIVED

log = logging.getLogger(__name__)

# Discord gives three seconds. Deferring fixes whether the answer is private, so it is put off as long as possible.
DEFER_AFTER = 2.0
# For each server. Each deferral opens a connection, and a whole backlog at once would stall the other servers.
DEFERRALS_AT_ONCE = 10
_DEFERRING: WeakValueDictionary[int | None, asyncio.Semaphore] = WeakValueDictionary()
DISCORD_FAULTS = (discord.HTTPException, discord.InteractionResponded, aiohttp.ClientError, OSError)


class Ages:
    """How late each interaction arrives, compared with the quickest so far, since the host's clock may be wrong."""

    def __init__(self) -> None:
        self._least = math.inf

    def of(self, interaction: discord.Interaction) -> float:
        lag = time.monotonic() - (interaction.id >> 22) / 1000
        self._least = min(self._least, lag)
        return lag - self._least

    def forget(self) -> None:
        """Starts the comparison over, after an interaction that seemed too late could still be answered."""
        self._least = math.inf


class Deadline:
    """Defers the answer, privately, if the block that it wraps is slow."""

    def __init__(self, interaction: discord.Interaction, age: float) -> None:
        self._interaction, self._left = interaction, DEFER_AFTER - age
        self._deferral: asyncio.Task[bool] | None = None

    @property
    def deferred(self) -> bool:
        return self._deferral is not None

    async def __aenter__(self) -> Self:
        self._timer = asyncio.get_running_loop().call_later(self._left, self.defer)
        return self

    async def __aexit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._timer.cancel()
        if self._deferral:
            await self._deferral

    async def can_be_met(self) -> bool:
        """Whether it can still be answered. One that seems late, as after a reconnection, is deferred to find out."""
        return self._left > 0 or await self.defer()

    def defer(self) -> asyncio.Task[bool]:
        """Defers the answer, once however often it is called. The task says whether Discord took it."""
        self._deferral = self._deferral or asyncio.create_task(self._acknowledge())
        return self._deferral

    async def _acknowledge(self) -> bool:
        try:
            async with _DEFERRING.setdefault(self._interaction.guild_id, asyncio.Semaphore(DEFERRALS_AT_ONCE)):
                # A press shows no "thinking" message, which leaves each of its follow-ups free to be public.
                await acknowledge(self._interaction, ephemeral=True, thinking=self._interaction.message is None)
        except DISCORD_FAULTS as error:
            lost(self._interaction, error)
            return False
        return True


def is_final(error: BaseException) -> bool:
    """Whether Discord refused a request, as opposed to failing to serve it."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def lost(interaction: discord.Interaction, error: BaseException) -> None:
    # That a locked thread takes no answer is nothing for the host to mend.
    level = logging.INFO if getattr(error, "code", 0) == THREAD_ARCHIVED else logging.WARNING
    log.log(level, "Discord did not take the answer to interaction %s: %s", interaction.id, error)


@contextmanager
def answered_once() -> Iterator[None]:
    """Ignores "already answered": after a 502 discord.py answers again, though the first answer may have arrived."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code != ALREADY_ANSWERED:
            raise


async def acknowledge(interaction: discord.Interaction, *, ephemeral: bool = False, thinking: bool = False) -> None:
    with answered_once():
        await interaction.response.defer(ephemeral=ephemeral, thinking=thinking)
