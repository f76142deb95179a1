"""What the bot's latest messages hold, and changing them in order.

Whoever changes a message takes its `lock`, starts from what is recorded here, and keeps the lock until Discord has
answered. So two changes never start from the same copy, and one that is retried cannot land on top of a later one.
Nobody holds two locks at once.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.cards.model import Card, Message
from bot.cards.presses import Posted
from bot.cogs.sending.answers import Sent, stale_pings
from bot.cogs.sending.courier import THREAD_ARCHIVED, Courier
from bot.cogs.sending.deadline import DISCORD_FAULTS
from bot.cogs.sending.embeds import NOBODY, Controls, posted

log = logging.getLogger(__name__)

# Discord gives an interaction's token fifteen minutes.
TOKEN_LIFE = 14 * 60
# Discord bans a host for too many refused requests in ten minutes.
REFUSAL_LIFE = 10 * 60
REMEMBERED = 1000
UNKNOWN_MESSAGE = 10008
Editor = Callable[..., Awaitable[object]]


def keep(known: dict[Any, Any], key: object, value: object) -> None:
    """Adds to a memory that forgets its oldest item when it is full."""
    known.pop(key, None)
    known[key] = value
    if len(known) > REMEMBERED:
        del known[next(iter(known))]


def _token(sent: Sent) -> discord.Interaction | None:
    return sent.by if time.monotonic() - sent.at < TOKEN_LIFE else None


class Chat:
    """The bot's latest messages, in memory. One that is not here has no change under way, so Discord's copy is right.

    A message is changed with the token of the interaction that last wrote it, which needs no permission, or else
    through its channel. The `interaction` that a method takes tells what the bot is allowed there.
    """

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        # By message: its table, and what it holds.
        self._recent: dict[int, tuple[int, Sent]] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # By channel, when Discord last refused a change there.
        self._refused: dict[int, float] = {}

    def lock(self, id_: int) -> asyncio.Lock:
        return self._locks.setdefault(id_, asyncio.Lock())

    def is_changing(self, id_: int) -> bool:
        return id_ in self._locks

    def remember(self, table: int, sent: Sent) -> None:
        """Records a new message, unless a quick press has edited it already."""
        if later := self.find(sent.id):
            later.results |= sent.results
        else:
            keep(self._recent, sent.id, (table, sent))

    def remember_edit(self, table: int, sent: Sent) -> None:
        sent.results = self.latest(sent).results | sent.results
        keep(self._recent, sent.id, (table, sent))

    def find(self, id_: int) -> Sent | None:
        return self._recent[id_][1] if id_ in self._recent else None

    def latest(self, sent: Sent) -> Sent:
        """The same message, with the edits that were made since."""
        return self.find(sent.id) or sent

    def standing(self, clicked: discord.Message) -> Posted:
        """What a pressed message holds by now. The copy that comes with a press lacks the edits then under way."""
        if (sent := self.find(clicked.id)) is None or not clicked.embeds:
            return posted(clicked)
        return Posted() if sent.deleted else Posted.of(sent.message)

    def of_table(self, table: int) -> list[Sent]:
        return [sent for its_table, sent in self._recent.values() if its_table == table and not sent.deleted]

    async def edit(
        self, interaction: discord.Interaction, courier: Courier, sent: Sent, message: Message, **more: Any
    ) -> bool | None:
        """Edits a message. True if done, False if it is gone or its thread archived, and None if it is out of reach."""
        former, sent.message = sent.message, message
        more |= {"content": None} if sent.as_text else stale_pings(former.is_turn_card, message)

        async def edit_with(call: Editor) -> None:
            sent.as_text = (await courier.edit(call, message, **more)).as_text

        if not (done := await self._edit_with(interaction, sent, edit_with)):
            # The next change will then find the card out of date, and try again.
            sent.message = former
        return done

    async def attach(
        self, interaction: discord.Interaction, sent: Sent, embeds: list[discord.Embed], files: list[discord.File]
    ) -> None:
        def edit_with(call: Editor) -> Awaitable[object]:
            for file in files:
                file.reset()
            return call(embeds=embeds, attachments=files, allowed_mentions=NOBODY)

        await self._edit_with(interaction, sent, edit_with)

    async def delete(self, interaction: discord.Interaction, sent: Sent) -> None:
        def with_token(by: discord.Interaction) -> Awaitable[None]:
            return by.delete_original_response() if sent.original else by.followup.delete_message(sent.id)

        sent.deleted = await self._change(interaction, sent, with_token, lambda found: found.delete()) is not None

    async def strip(self, interaction: discord.Interaction, place: tuple[int, int]) -> None:
        """Takes the controls off a message whose cards are not known."""
        await self._in_channel(interaction, place, lambda found: found.edit(view=Controls(Card(""))))

    async def read(self, interaction: discord.Interaction, place: tuple[int, int]) -> Sent | None:
        """Fetches a message that is not recorded. Without the right to read history, only a pressed one is known."""
        clicked = interaction.message
        found = [clicked] if clicked and clicked.id == place[1] else []

        async def fetch(message: discord.PartialMessage) -> None:
            found.insert(0, await message.fetch())

        if place[0] != interaction.channel_id or interaction.app_permissions.read_message_history:
            await self._in_channel(interaction, place, fetch)
        return Sent(posted(found[0]).message(), place[1], place[0]) if found and found[0].embeds else None

    async def _edit_with(
        self, interaction: discord.Interaction, sent: Sent, use: Callable[[Editor], Awaitable[object]]
    ) -> bool | None:
        def with_token(by: discord.Interaction) -> Awaitable[object]:
            return use(by.edit_original_response if sent.original else partial(by.followup.edit_message, sent.id))

        return await self._change(interaction, sent, with_token, lambda found: use(found.edit))

    async def _change(
        self,
        interaction: discord.Interaction,
        sent: Sent,
        with_token: Callable[[discord.Interaction], Awaitable[object]],
        in_channel: Callable[[discord.PartialMessage], Awaitable[object]],
    ) -> bool | None:
        if by := _token(sent):
            try:
                await with_token(by)
                return True
            except DISCORD_FAULTS as error:
                log.info("A card could not be changed with its token: %s", error)
                if getattr(error, "code", 0) in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):
                    return False
        if sent.message.private:
            return None
        return await self._in_channel(interaction, (sent.channel, sent.id), in_channel)

    async def _in_channel(
        self,
        interaction: discord.Interaction,
        place: tuple[int, int],
        act: Callable[[discord.PartialMessage], Awaitable[object]],
    ) -> bool | None:
        channel, id_ = place
        if not self._may_reach(interaction, channel):
            return None
        try:
            await act(self._client.get_partial_messageable(channel).get_partial_message(id_))
        except DISCORD_FAULTS as error:
            log.info("A card in channel %s is out of reach: %s", channel, error)
            if isinstance(error, discord.Forbidden):
                keep(self._refused, channel, time.monotonic())
            return (
                False if isinstance(error, discord.NotFound) or getattr(error, "code", 0) == THREAD_ARCHIVED else None
            )
        return True

    def _may_reach(self, interaction: discord.Interaction, channel: int) -> bool:
        """The bot's permissions are known only for the interaction's channel. Any other is tried until it refuses."""
        if channel == interaction.channel_id:
            return interaction.app_permissions.view_channel and not is_outside(interaction)
        return channel not in self._refused or time.monotonic() - self._refused[channel] > REFUSAL_LIFE


def is_outside(interaction: discord.Interaction) -> bool:
    """Whether the interaction comes from a private thread that the bot has not joined."""
    thread, allowed = interaction.channel, interaction.app_permissions
    if not isinstance(thread, discord.Thread) or allowed.manage_threads or allowed.administrator:
        return False
    return thread.is_private() and interaction.client.get_channel(thread.id) is None
