"""Posting in a channel unasked, which takes permissions that answering an interaction does not."""

import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord

from bot.cards.model import Card, Message
from bot.cards.replies import writer_for
from bot.cogs.delivery import DISCORD_FAULTS
from bot.cogs.embeds import to_send
from bot.cogs.markup import DISCORD
from bot.cogs.trackers import TOKEN_LIFE
from bot.core.deliveries import Deliveries
from bot.core.views import Outcome

log = logging.getLogger(__name__)

CHANNELS_REMEMBERED = 1000


def lacking(interaction: discord.Interaction) -> list[str]:
    allowed, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages", "embed_links")
    return [] if allowed.administrator else [name for name in needed if not getattr(allowed, name)]


def _remember(known: dict[int, Any], channel: int, value: object = None) -> None:
    known.pop(channel, None)
    known[channel] = value
    if len(known) > CHANNELS_REMEMBERED:
        del known[next(iter(known))]


class Reach:
    def __init__(self, client: discord.Client, deliveries: Deliveries, command_ids: Mapping[str, int]) -> None:
        self._client, self._deliveries, self._command_ids = client, deliveries, command_ids
        # By channel that is out of reach: its latest interaction's follow-ups, and when they stop working.
        self._ways_in: dict[int, tuple[discord.Webhook, float]] = {}
        # The channels where a reminder was lost, and those whose GM has been told.
        self._failed: dict[int, None] = {}
        self._advised: dict[int, None] = {}

    def note(self, interaction: discord.Interaction) -> None:
        """For one that has been answered."""
        channel = interaction.channel_id or 0
        if lacking(interaction):
            _remember(self._ways_in, channel, (interaction.followup, time.monotonic() + TOKEN_LIFE))
        else:
            self._ways_in.pop(channel, None)

    async def remind(self, channel: int, message: Message) -> None:
        followup, until = self._ways_in.get(channel, (None, 0))
        if followup and time.monotonic() < until:
            with suppress(*DISCORD_FAULTS):
                await followup.send(**to_send(message, self._command_ids))
                return
        try:
            await self._client.get_partial_messageable(channel).send(**to_send(message, self._command_ids))
        except DISCORD_FAULTS as error:
            log.warning("A reminder could not be sent to channel %s: %s", channel, error)
            if isinstance(error, discord.HTTPException) and error.status < 500:
                _remember(self._failed, channel)

    async def advise(self, interaction: discord.Interaction, outcome: Outcome) -> None:
        """Tells the GM once a channel, as soon as it costs them something."""
        channel, origin, table = interaction.channel_id or 0, outcome.origin, outcome.table
        costly = channel in self._failed or (channel in self._ways_in and (table.combat or table.reminder))
        if not (costly and outcome.gm) or channel in self._advised:
            return
        _remember(self._advised, channel)
        if await self._deliveries.was_told(origin, advice := f"reach:{origin.home}"):
            return
        writer = writer_for(outcome, DISCORD, private=True)
        names = [writer.word("permission", name.replace("_", "-")) for name in lacking(interaction)]
        cause = writer.compose("reach-missing", items=writer.listing(names)) if names else writer.say("reach-refused")
        lines = [cause, writer.say("reach-cost"), writer.say("reach-remedy")]
        message = Message(Card(writer.say("reach-title"), lines, tone="refused"), private=True)
        try:
            await interaction.followup.send(**to_send(message, self._command_ids), ephemeral=True)
        except DISCORD_FAULTS:
            self._advised.pop(channel, None)
            raise
        await self._deliveries.note_told(origin, advice)
