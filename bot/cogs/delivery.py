"""Getting an answer to Discord in time. By now the command is committed: a failure here is logged, never retried."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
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
            # A press keeps its message, to be edited. Its follow-ups are private or not as they please.
            await self._interaction.response.defer(ephemeral=True, thinking=self._interaction.message is None)
        except DISCORD_FAULTS as error:
            lost(self._interaction, error)


def lost(interaction: discord.Interaction, error: BaseException) -> None:
    log.warning("Discord did not take the answer to interaction %s: %s", interaction.id, error)


@dataclass
class Sent:
    """A message in the chat, and the token that can edit it for a while with no permission."""

    message: Message
    id: int
    channel: int
    edit: Callable[..., Awaitable[object]] | None
    at: float = field(default_factory=time.monotonic)

    @classmethod
    def by(cls, interaction: discord.Interaction, message: Message, id_: int, *, original: bool) -> Self:
        """`original`: it is the interaction's own message, and not a follow-up."""
        edit = interaction.edit_original_response if original else partial(interaction.followup.edit_message, id_)
        return cls(message, id_, interaction.channel_id or 0, edit)


async def deliver(
    interaction: discord.Interaction,
    edit: Message | None,
    posts: list[Message],
    command_ids: Mapping[str, int],
    *,
    placeholder: str | None,
) -> list[Sent]:
    """`edit` is for the message that was pressed. `placeholder` is set after a deferral, and closes one whose answer
    turned out to be public. Returns the public messages that reached the chat."""
    sent, posts, response = list[Sent](), list(posts), interaction.response

    def note(message: Message, id_: int | None, *, original: bool) -> None:
        if id_ and not message.private:
            sent.append(Sent.by(interaction, message, id_, original=original))

    try:
        if edit and interaction.message:
            await (response.edit_message if placeholder is None else interaction.edit_original_response)(
                **to_edit(edit, command_ids)
            )
            note(edit, interaction.message.id, original=True)
        elif placeholder is None:
            first = posts.pop(0)
            note(
                first,
                (await response.send_message(**to_send(first, command_ids), ephemeral=first.private)).message_id,
                original=True,
            )
        elif interaction.message is None and posts[0].private:
            await interaction.edit_original_response(**to_edit(posts.pop(0), command_ids))
        elif interaction.message is None:
            # Left open, the private deferral would swallow the first follow-up.
            await interaction.edit_original_response(content=placeholder, allowed_mentions=NOBODY)
        for message in posts:
            arguments = to_send(message, command_ids)
            note(
                message,
                (await interaction.followup.send(**arguments, ephemeral=message.private, wait=True)).id,
                original=False,
            )
    except DISCORD_FAULTS as error:
        lost(interaction, error)
    return sent
