"""Makes up for an answer that Discord lost after its command was applied.

The answer goes through the channel instead. Failing that, the user is told of it at their next command.
"""

import logging
from dataclasses import replace
from typing import Any

import discord

from bot.cards.fitting import clip, finish, trimmed
from bot.cards.history.pages import repeated_card
from bot.cards.model import Card, Message
from bot.cards.presses import Posted
from bot.cards.replies import writer_for
from bot.cogs.sending.answers import Delivery, Sent, follow_up
from bot.cogs.sending.chat import Chat
from bot.cogs.sending.courier import MAX_CONTENT, Courier
from bot.cogs.sending.deadline import DISCORD_FAULTS
from bot.cogs.sending.markup import DISCORD
from bot.cogs.sending.reach import out_of_reach
from bot.core.deliveries import Deliveries
from bot.core.views import Outcome, Repeated

log = logging.getLogger(__name__)

ENTRIES_SHOWN = 5
_ERASURES = ("press erase", "press forget")


class Unanswered:
    def __init__(self, client: discord.Client, deliveries: Deliveries, chat: Chat) -> None:
        self._client, self._deliveries, self._chat = client, deliveries, chat
        # The server and user of each answer still owed. Kept in memory, so that other commands need no query.
        self._owed: set[tuple[int, str]] = set()
        # The lost answers to erasures, which leave no journal entry to be told from.
        self._erased: dict[tuple[int, str], Message] = {}

    async def load(self) -> None:
        self._owed = await self._deliveries.uninformed()

    async def remember(self, outcome: Outcome) -> None:
        if outcome.entry:
            await self._deliveries.mark_unseen(outcome.table_id, outcome.entry)
            self._owed.add((outcome.origin.guild, outcome.origin.user))

    async def make_up_for(
        self, outcome: Outcome, messages: list[Message], delivery: Delivery, pressed: Posted | None
    ) -> None:
        """Sends through the channel what was lost of `messages`, the whole answer, and adds it to the delivery."""
        if delivery.answered and not delivery.unsent:
            return
        if not outcome.entry:
            if outcome.command in _ERASURES and not delivery.answered and outcome.replaces:
                self._erased[outcome.origin.guild, outcome.origin.user] = messages[0]
            return
        interaction, told = delivery.interaction, delivery.answered
        if pressed and await self._edit(delivery, pressed):
            told = not any(one is messages[0] for one in delivery.unsent)
        public = [one for one in (delivery.unsent if told else messages) if not one.private]
        try:
            for message in () if out_of_reach(interaction) else public:
                delivery.sent.append(await self._post(delivery, outcome, message, late=not told))
                told = told or message is messages[0]
        except DISCORD_FAULTS as error:
            log.warning("The answer to interaction %s could not be posted either: %s", interaction.id, error)
        finally:
            if not told:
                await self.remember(outcome)

    async def _edit(self, delivery: Delivery, pressed: Posted) -> bool:
        """Makes the lost edit of the pressed message with an earlier token, or through its channel."""
        interaction, clicked = delivery.interaction, delivery.interaction.message
        if not (delivery.edit and clicked):
            return False
        sent = self._chat.latest(Sent(pressed.message(), clicked.id, clicked.channel.id))
        if done := await self._chat.edit(interaction, delivery.courier, sent, delivery.edit):
            delivery.sent.append(sent)
        return bool(done)

    async def _post(self, delivery: Delivery, outcome: Outcome, message: Message, *, late: bool) -> Sent:
        channel, writer = outcome.origin.channel, writer_for(outcome, DISCORD, private=False)
        note = writer.compose("late-answer", user=writer.user(outcome.origin.user)) if late else ""

        async def send(content: str = "", **arguments: Any) -> discord.Message:
            content = clip(f"{note} {content}".strip(), MAX_CONTENT)
            return await self._client.get_partial_messageable(channel).send(content or None, **arguments)

        allowed = message if delivery.interaction.app_permissions.attach_files else replace(message, file=None)
        posted, as_text = await delivery.courier.send(send, allowed)
        return Sent(message, posted.id, channel, as_text=as_text)

    async def tell(self, interaction: discord.Interaction, courier: Courier, outcome: Outcome) -> None:
        """Follows this command's answer with any earlier answers that its user never got."""
        who = outcome.origin.guild, outcome.origin.user
        if erased := self._erased.pop(who, None):
            await follow_up(interaction, courier, replace(erased, private=True))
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
                await follow_up(interaction, courier, message)
                await self._deliveries.mark_seen([entry for entry, _ in entries])
        except BaseException:
            self._owed.add(who)
            raise
