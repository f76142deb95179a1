"""Getting an answer to Discord in time. By now the command is committed: a failure here is logged, never retried."""

import asyncio
import logging
from types import TracebackType
from typing import Self

import aiohttp
import discord

from bot.cards.model import Message
from bot.cogs.embeds import NOBODY, to_edit, to_send

log = logging.getLogger(__name__)

# Discord gives three seconds. Deferring fixes whether the answer is private, so it is put off as long as possible.
DEFER_AFTER = 2.0
DISCORD_FAULTS = (discord.HTTPException, discord.InteractionResponded, aiohttp.ClientError, OSError)


class Deadline:
    """Defers, privately, if the block it wraps is slow."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._deferral: asyncio.Task[None] | None = None

    @property
    def deferred(self) -> bool:
        return self._deferral is not None

    async def __aenter__(self) -> Self:
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._expire)
        return self

    async def __aexit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._timer.cancel()
        if self._deferral:
            await self._deferral

    def _expire(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        try:
            await self._interaction.response.defer(ephemeral=True, thinking=True)
        except DISCORD_FAULTS as error:
            lost(self._interaction, error)


def lost(interaction: discord.Interaction, error: BaseException) -> None:
    log.warning("Discord did not take the answer to interaction %s: %s", interaction.id, error)


async def deliver(interaction: discord.Interaction, messages: list[Message], *, placeholder: str | None) -> int | None:
    """`placeholder` closes a deferral whose answer turned out to be public. Returns the first message's id."""
    first, *others = messages
    try:
        if placeholder is None:
            sent = await interaction.response.send_message(**to_send(first), ephemeral=first.private)
            message_id = sent.message_id
        elif first.private:
            message_id = (await interaction.edit_original_response(**to_edit(first))).id
        else:
            # Left open, the private deferral would swallow the first follow-up.
            await interaction.edit_original_response(content=placeholder, allowed_mentions=NOBODY)
            message_id = (await interaction.followup.send(**to_send(first), wait=True)).id
        for message in others:
            await interaction.followup.send(**to_send(message), ephemeral=message.private)
    except DISCORD_FAULTS as error:
        lost(interaction, error)
        return None
    return message_id
