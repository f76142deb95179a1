"""Posts in a channel when no interaction is being answered, which takes permissions, and tells the GM of any lack."""

import time
from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.cards.model import Card, Message
from bot.cards.replies import writer_for
from bot.cards.writer import Writer
from bot.cogs.sending.answers import Sent, follow_up
from bot.cogs.sending.chat import TOKEN_LIFE, is_outside, keep
from bot.cogs.sending.courier import Courier
from bot.cogs.sending.deadline import DISCORD_FAULTS
from bot.cogs.sending.markup import DISCORD
from bot.core.deliveries import Deliveries
from bot.core.views import Outcome


def lacking(interaction: discord.Interaction) -> list[str]:
    """The permissions that the bot would need to post in this channel by itself."""
    allowed, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages", "embed_links"]
    if isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    return [] if allowed.administrator else [name for name in needed if not getattr(allowed, name)]


def out_of_reach(interaction: discord.Interaction) -> bool:
    return bool(lacking(interaction)) or is_outside(interaction)


def setup_warnings(interaction: discord.Interaction, outcome: Outcome, writer: Writer) -> list[str]:
    """What will not work at this table, as far as the bot's permissions tell."""
    allowed, warnings = interaction.app_permissions, []
    if allowed.administrator:
        return []
    role = getattr(interaction.namespace, "role", None)
    if role is None and interaction.guild and (outcome.gm_role or "").isdigit():
        role = interaction.guild.get_role(int(outcome.gm_role or 0))
    if outcome.gm_role and role and not (role.mentionable or allowed.mention_everyone):
        warnings.append(writer.compose("setup-role-unmentionable", role=writer.markup.role(outcome.gm_role)))
    if not allowed.read_message_history:
        warnings.append(writer.say("setup-no-history"))
    return warnings


class Reach:
    def __init__(self, client: discord.Client, deliveries: Deliveries) -> None:
        self._client, self._deliveries = client, deliveries
        # For each channel where the bot may not post: its latest interaction, whose token can, and when that expires.
        self._ways_in: dict[int, tuple[discord.Interaction, float]] = {}
        # The channels among those whose GM has been told.
        self._advised: dict[int, None] = {}
        # By table, the channels where a reminder was lost. Kept in memory, so that other commands need no query.
        self._lost: dict[int, set[int]] = {}

    async def load(self) -> None:
        self.note_lost(await self._deliveries.lost_reminders())

    def note_lost(self, reminders: Iterable[tuple[int, int]]) -> None:
        for table, channel in reminders:
            self._lost.setdefault(table, set()).add(channel)

    def note(self, interaction: discord.Interaction) -> None:
        """Keeps an answered interaction, if its token is the only way to post in its channel."""
        channel = interaction.channel_id or 0
        if out_of_reach(interaction):
            keep(self._ways_in, channel, (interaction, time.monotonic() + TOKEN_LIFE))
        else:
            self._ways_in.pop(channel, None)

    async def post(self, channel: int, courier: Courier, message: Message) -> Sent:
        interaction, until = self._ways_in.get(channel, (None, 0))
        if interaction and time.monotonic() < until:
            with suppress(*DISCORD_FAULTS):
                return await follow_up(interaction, courier, message)
        posted, as_text = await courier.send(self._client.get_partial_messageable(channel).send, message)
        return Sent(message, posted.id, channel, as_text=as_text)

    async def advise(self, interaction: discord.Interaction, courier: Courier, outcome: Outcome) -> None:
        """Tells the GM of lost reminders and, once a fight or reminders need it, that the bot cannot post here."""
        if not outcome.gm:
            return
        channel, table, writer = interaction.channel_id or 0, outcome.table, writer_for(outcome, DISCORD, private=True)
        if lost := self._lost.pop(outcome.table_id, None):
            where = writer.listing(map(DISCORD.channel, sorted(lost)))
            lines = [writer.compose("reminder-lost", items=where), writer.say("reminder-lost.remedy")]
            await follow_up(interaction, courier, _advice(writer.say("reminder-lost.title"), lines))
            await self._deliveries.forget_lost_reminders(outcome.table_id)
        if channel not in self._ways_in or not (table.combat or table.reminder) or channel in self._advised:
            return
        keep(self._advised, channel, None)
        names = [writer.word("permission", name.replace("_", "-")) for name in lacking(interaction)]
        # A thread has its channel's permissions, but its own members.
        if await self._deliveries.was_told(
            outcome.origin, advice := f"reach:{outcome.origin.home if names else channel}"
        ):
            return
        cause = writer.compose("reach-missing", items=writer.listing(names)) if names else writer.say("reach-outside")
        lines = [cause, writer.say("reach-cost"), writer.say("reach-remedy" if names else "reach-outside.remedy")]
        try:
            await follow_up(interaction, courier, _advice(writer.say("reach-title"), lines))
        except DISCORD_FAULTS:
            self._advised.pop(channel, None)
            raise
        await self._deliveries.note_told(outcome.origin, advice)


def _advice(title: str, lines: list[str]) -> Message:
    return Message(Card(title, lines, tone="refused"), private=True)
