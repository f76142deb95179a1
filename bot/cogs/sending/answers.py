"""Sends the answer to an interaction, and notes which of its messages did not arrive."""

import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

import discord

from bot.cards.model import Card, File, Message
from bot.cards.writer import Writer
from bot.cogs.sending.courier import Courier
from bot.cogs.sending.deadline import DISCORD_FAULTS, acknowledge, answered_once, lost
from bot.cogs.sending.embeds import NOBODY, Controls, posted

# Seconds that discord.py waits before it repeats a request.
RETRY_AFTER = 1


@dataclass
class Sent:
    """A message in the chat, and the interaction whose token can edit it for a while with no permission."""

    message: Message
    id: int
    channel: int
    by: discord.Interaction | None = None
    # True for that interaction's first answer, False for a follow-up.
    original: bool = False
    # Discord refused its embeds, so it was sent as plain text.
    as_text: bool = False
    deleted: bool = False
    at: float = field(default_factory=time.monotonic)
    # When the command that drew it was played. Answers may reach Discord in another order.
    drawn: float = 0
    # The title of each result that it shows, by journal entry.
    results: dict[int, str] = field(default_factory=dict)


@dataclass
class Delivery:
    """One interaction's answer: the messages that reached the chat, and those that did not."""

    interaction: discord.Interaction
    courier: Courier
    unsent: list[Message]
    # What the pressed message must become. None once that is done.
    edit: Message | None = None
    sent: list[Sent] = field(default_factory=list)
    # Whether the user got the result, even if some messages that follow it were lost.
    answered: bool = False

    async def deliver(self, *, placeholder: str | None, reset: Card | None = None) -> None:
        """Edits the pressed message, then posts the others.

        `placeholder` is given if the interaction was deferred: it closes a private deferral whose answer is public.
        `reset` is the card on which a menu was picked. Only an update clears that pick, so it gets one in any case.
        """
        interaction, deferred = self.interaction, placeholder is not None
        try:
            if self.edit and interaction.message:
                await self._edit_pressed(interaction.message, self.edit, deferred=deferred)
            elif reset:
                with answered_once():
                    await self._updater(deferred)(view=Controls(reset), allowed_mentions=NOBODY)
            elif not deferred or (interaction.message is None and self.unsent[0].private):
                await self._answer(self.unsent[0], deferred=deferred)
            elif interaction.message is None:
                # Left open, the private deferral would swallow the first follow-up.
                await interaction.edit_original_response(content=placeholder, allowed_mentions=NOBODY)
            while self.unsent:
                self._note(await follow_up(interaction, self.courier, self.unsent[0], spare=self.sent))
        except DISCORD_FAULTS as error:
            lost(interaction, error)

    def _updater(self, deferred: bool) -> Callable[..., Awaitable[object]]:
        return self.interaction.edit_original_response if deferred else self.interaction.response.edit_message

    async def _edit_pressed(self, pressed: discord.Message, edit: Message, *, deferred: bool) -> None:
        interaction, as_text = self.interaction, False
        if edit.file and not deferred:
            await acknowledge(interaction)
        call = self._updater(deferred or bool(edit.file))
        with answered_once():
            _, as_text = await self.courier.edit(call, edit, **stale_pings(posted(pressed).order, edit))
        self.sent.append(Sent(edit, pressed.id, pressed.channel.id, interaction, True, as_text))
        self.edit, self.answered = None, True

    async def _answer(self, message: Message, *, deferred: bool) -> None:
        interaction, id_, as_text = self.interaction, None, False
        if message.file and not deferred:
            # An upload can take longer than the three seconds.
            await acknowledge(interaction, ephemeral=message.private, thinking=True)
        if deferred or message.file:
            answer, as_text = await self.courier.edit(interaction.edit_original_response, message)
            id_ = answer.id
        else:
            with answered_once():
                call = interaction.response.send_message
                callback, as_text = await self.courier.send(call, message, ephemeral=message.private)
                id_ = callback.message_id
        id_ = id_ or (await interaction.original_response()).id
        self._note(Sent(message, id_, interaction.channel_id or 0, interaction, True, as_text))

    def _note(self, sent: Sent) -> None:
        del self.unsent[0]
        self.sent.append(sent)
        self.answered = True


def stale_pings(was_turn_card: object, edit: Message) -> dict[str, None]:
    """The arguments of an edit that clear the ping, when a turn card stops being one."""
    return {"content": None} if was_turn_card and not edit.is_turn_card else {}


async def follow_up(
    interaction: discord.Interaction, courier: Courier, message: Message, spare: Sequence[Sent] = ()
) -> Sent:
    """Posts one more message. `spare` is the interaction's earlier ones, which must not be taken for duplicates."""
    start = time.monotonic()
    call: Callable[..., Awaitable[discord.WebhookMessage]] = partial(interaction.followup.send, wait=True)
    answer, as_text = await courier.send(call, message, ephemeral=message.private)
    if time.monotonic() - start >= RETRY_AFTER and not message.private:
        with suppress(*DISCORD_FAULTS):
            await _delete_twins(interaction, answer, {one.id for one in spare})
    return Sent(message, answer.id, interaction.channel_id or 0, interaction, False, as_text)


async def _delete_twins(interaction: discord.Interaction, message: discord.Message, spare: set[int]) -> None:
    """After a 502 discord.py posts again, though the first may have arrived. Only the channel's history can tell."""
    if not (interaction.app_permissions.view_channel and interaction.app_permissions.read_message_history):
        return
    async for other in interaction.client.get_partial_messageable(message.channel.id).history(limit=20, before=message):
        ours = other.interaction_metadata and other.interaction_metadata.id == interaction.id
        if ours and other.id not in spare and posted(other) == posted(message):
            await interaction.followup.delete_message(other.id)


def in_parts(messages: list[Message], limit: int, writer: Writer) -> list[Message]:
    """Splits a file that is over Discord's size limit across several messages."""
    first, file = messages[0], messages[0].file
    if file is None or len(file.data) <= limit:
        return messages
    starts = range(0, len(file.data), limit)
    parts = [File(f"{file.name}.{number:03}", file.data[at : at + limit]) for number, at in enumerate(starts, 1)]
    first.card.lines.append(writer.say("file-in-parts", count=len(parts)))
    others = (Message(Card(part.name), first.private, part) for part in parts[1:])
    return [replace(first, file=parts[0]), *others, *messages[1:]]
