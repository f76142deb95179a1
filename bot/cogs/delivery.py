"""Getting an answer to Discord in time, and knowing what did not get there."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from types import TracebackType
from typing import Self
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.cards.model import Card, File, Message
from bot.cards.writer import Writer
from bot.cogs.embeds import NOBODY, to_edit, to_send

log = logging.getLogger(__name__)

# Discord gives three seconds. Deferring fixes whether the answer is private, so it is put off as long as possible.
DEFER_AFTER = 2.0
# For one server. Its whole backlog, each on a new connection, would keep the event loop from the others for seconds.
DEFERRALS_AT_ONCE = 10
_DEFERRING: WeakValueDictionary[int | None, asyncio.Semaphore] = WeakValueDictionary()
DISCORD_FAULTS = (discord.HTTPException, discord.InteractionResponded, aiohttp.ClientError, OSError)


class Ages:
    """How old interactions are as they arrive. The host's clock may be wrong: the quickest so far is the measure."""

    def __init__(self) -> None:
        self._least = math.inf

    def of(self, interaction: discord.Interaction) -> float:
        lag = time.monotonic() - (interaction.id >> 22) / 1000
        self._least = min(self._least, lag)
        return lag - self._least

    def forget(self) -> None:
        """For when one that seemed too old could still be answered."""
        self._least = math.inf


class Deadline:
    """Defers, privately, if the block it wraps is slow."""

    def __init__(self, interaction: discord.Interaction, age: float = 0) -> None:
        self._interaction, self._left = interaction, DEFER_AFTER - age
        self._deferral: asyncio.Task[bool] | None = None

    @property
    def deferred(self) -> bool:
        return self._deferral is not None

    async def __aenter__(self) -> Self:
        self._timer = asyncio.get_running_loop().call_later(self._left, self._expire)
        return self

    async def __aexit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._timer.cancel()
        if self._deferral:
            await self._deferral

    async def can_be_met(self) -> bool:
        """Of one that comes late, as after a resume, only Discord can say whether it may still be answered."""
        return self._left > 0 or await self._expire()

    def _expire(self) -> asyncio.Task[bool]:
        self._deferral = self._deferral or asyncio.create_task(self._defer())
        return self._deferral

    async def _defer(self) -> bool:
        try:
            async with _DEFERRING.setdefault(self._interaction.guild_id, asyncio.Semaphore(DEFERRALS_AT_ONCE)):
                # A press keeps its message, to be edited. Its follow-ups are private or not as they please.
                await self._interaction.response.defer(ephemeral=True, thinking=self._interaction.message is None)
        except DISCORD_FAULTS as error:
            lost(self._interaction, error)
            return False
        return True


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


@dataclass
class Delivery:
    # The public messages that reached the chat, and all those that did not.
    sent: list[Sent] = field(default_factory=list)
    unsent: list[Message] = field(default_factory=list)
    # Whether the user got the result, if not all that was to follow it.
    answered: bool = False


async def deliver(
    interaction: discord.Interaction,
    edit: Message | None,
    posts: list[Message],
    command_ids: Mapping[str, int],
    *,
    placeholder: str | None,
) -> Delivery:
    """`edit` is for the message that was pressed. `placeholder` is set after a deferral, and closes one whose answer
    turned out to be public."""
    delivery, response = Delivery(unsent=(posts := list(posts))), interaction.response

    def note(message: Message, id_: int | None, *, original: bool) -> None:
        if message is not edit:
            del posts[0]
        delivery.answered = True
        if id_ and not message.private:
            delivery.sent.append(Sent.by(interaction, message, id_, original=original))

    try:
        if edit and interaction.message:
            await (response.edit_message if placeholder is None else interaction.edit_original_response)(
                **to_edit(edit, command_ids)
            )
            note(edit, interaction.message.id, original=True)
        elif placeholder is None:
            answer = await response.send_message(**to_send(posts[0], command_ids), ephemeral=posts[0].private)
            note(posts[0], answer.message_id, original=True)
        elif interaction.message is None and posts[0].private:
            await interaction.edit_original_response(**to_edit(posts[0], command_ids))
            note(posts[0], None, original=True)
        elif interaction.message is None:
            # Left open, the private deferral would swallow the first follow-up.
            await interaction.edit_original_response(content=placeholder, allowed_mentions=NOBODY)
        while posts:
            arguments = to_send(posts[0], command_ids)
            followup = await interaction.followup.send(**arguments, ephemeral=posts[0].private, wait=True)
            note(posts[0], followup.id, original=False)
    except DISCORD_FAULTS as error:
        lost(interaction, error)
    return delivery


def in_parts(messages: list[Message], limit: int, writer: Writer) -> list[Message]:
    """A file that Discord would refuse goes in several messages."""
    first, file = messages[0], messages[0].file
    if file is None or len(file.data) <= limit:
        return messages
    starts = range(0, len(file.data), limit)
    parts = [File(f"{file.name}.{number:03}", file.data[at : at + limit]) for number, at in enumerate(starts, 1)]
    first.card.lines.append(writer.say("file-in-parts", count=len(parts)))
    others = (Message(Card(part.name), first.private, part) for part in parts[1:])
    return [replace(first, file=parts[0]), *others, *messages[1:]]
