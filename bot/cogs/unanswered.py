"""A command that was applied, and whose answer Discord did not take: it is posted, or else told at the next one."""

import logging
from collections.abc import Mapping
from dataclasses import replace

import discord

from bot.cards.fitting import finish, trimmed
from bot.cards.history import repeated_card
from bot.cards.model import Card, Message
from bot.cards.replies import writer_for
from bot.cogs.delivery import DISCORD_FAULTS, Delivery, Sent
from bot.cogs.embeds import to_send
from bot.cogs.markup import DISCORD
from bot.cogs.reach import lacking
from bot.core.deliveries import Deliveries
from bot.core.views import Outcome, Repeated

log = logging.getLogger(__name__)

ENTRIES_SHOWN = 5
_ERASURES = ("press erase", "press forget")


class Unanswered:
    def __init__(self, client: discord.Client, deliveries: Deliveries, command_ids: Mapping[str, int]) -> None:
        self._client, self._deliveries, self._command_ids = client, deliveries, command_ids
        # By server and user. Known here, so that no other command pays for a query.
        self._owed: set[tuple[int, str]] = set()
        # An erasure leaves nothing in the database to tell of it.
        self._erased: dict[tuple[int, str], Message] = {}

    async def load(self) -> None:
        self._owed = await self._deliveries.uninformed()

    async def remember(self, outcome: Outcome) -> None:
        if outcome.entry:
            await self._deliveries.mark_unseen(outcome.table_id, outcome.entry)
            self._owed.add((outcome.origin.guild, outcome.origin.user))

    async def make_up_for(
        self, interaction: discord.Interaction, outcome: Outcome, messages: list[Message], delivery: Delivery
    ) -> None:
        """What it posts is added to the delivery."""
        if delivery.answered and not delivery.unsent:
            return
        if not outcome.entry:
            if outcome.command in _ERASURES and not delivery.answered and outcome.replaces:
                self._erased[outcome.origin.guild, outcome.origin.user] = messages[0]
            return
        told = delivery.answered
        public = [one for one in (delivery.unsent if told else messages) if not one.private]
        try:
            for message in () if lacking(interaction) else public:
                delivery.sent.append(await self._post(interaction, outcome, message, late=not told))
                told = told or message is messages[0]
        except DISCORD_FAULTS as error:
            log.warning("The answer to interaction %s could not be posted either: %s", interaction.id, error)
        finally:
            if not told:
                await self.remember(outcome)

    async def _post(self, interaction: discord.Interaction, outcome: Outcome, message: Message, *, late: bool) -> Sent:
        channel, writer = outcome.origin.channel, writer_for(outcome, DISCORD, private=False)
        allowed = message if interaction.app_permissions.attach_files else replace(message, file=None)
        arguments = to_send(allowed, self._command_ids)
        if late:
            note = writer.compose("late-answer", user=writer.user(outcome.origin.user))
            arguments["content"] = f"{note} {arguments.get('content', '')}".strip()
        posted = await self._client.get_partial_messageable(channel).send(**arguments)
        return Sent(message, posted.id, channel, None)

    async def tell(self, interaction: discord.Interaction, outcome: Outcome) -> None:
        who = outcome.origin.guild, outcome.origin.user
        if erased := self._erased.pop(who, None):
            await interaction.followup.send(**to_send(erased, self._command_ids), ephemeral=True)
        if who not in self._owed:
            return
        self._owed.remove(who)
        try:
            if entries := await self._deliveries.unseen(outcome.origin):
                writer = writer_for(outcome, DISCORD, private=True)
                card = Card(writer.say("unseen-title"), [writer.say("unseen", count=len(entries))])
                for entry in entries[-ENTRIES_SHOWN:]:
                    card.fields += repeated_card(Repeated(entry), writer, outcome, True).fields
                message = Message(finish(trimmed(card)), private=True)
                await interaction.followup.send(**to_send(message, self._command_ids), ephemeral=True)
                await self._deliveries.mark_seen([entry for entry, _ in entries])
        except BaseException:
            self._owed.add(who)
            raise
