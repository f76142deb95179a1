"""A fight's turn card: there is one, in the fight's channel, and it stays true when a command changes what it shows."""

import asyncio
import logging
from dataclasses import dataclass, replace

import discord

from bot.cards.editing import Posted, retired
from bot.cards.model import Card, Message
from bot.cards.replies import turn_message, writer_for
from bot.cards.writer import Writer
from bot.cogs.sending.answers import Sent, follow_up
from bot.cogs.sending.chat import Chat, keep
from bot.cogs.sending.courier import Courier
from bot.cogs.sending.delivery import DISCORD_FAULTS
from bot.cogs.sending.markup import DISCORD
from bot.cogs.sending.reach import Reach
from bot.core.service import Core
from bot.core.views import Outcome, Report

log = logging.getLogger(__name__)

# A channel and a message.
Place = tuple[int, int]
# A table and one of its scenes.
Fight = tuple[int, int]


@dataclass(frozen=True)
class Cause:
    """The command on whose behalf cards are changed, and the messages that its answer has posted or edited."""

    interaction: discord.Interaction
    courier: Courier
    outcome: Outcome
    touched: frozenset[int] = frozenset()

    @property
    def fight(self) -> Fight:
        return self.outcome.table_id, self.outcome.scene

    @property
    def place(self) -> Place | None:
        return self.outcome.board.place if self.outcome.board else None

    @property
    def writer(self) -> Writer:
        return writer_for(self.outcome, DISCORD, private=False)


def elsewhere(outcome: Outcome) -> int | None:
    """The fight's channel, if the command was typed in another and does not bring the fight there."""
    place, view = outcome.board.place if outcome.board else None, outcome.view
    begins = isinstance(view, Report) and any(event.kind == "combat-starts" for event in view.events)
    stays = place and place[0] != outcome.origin.channel and not begins and outcome.command != "combat show"
    return place[0] if place and stays else None


def pointer(channel: int, turn: Message, writer: Writer) -> Message:
    """The answer to a command whose only message, a turn card, goes to another channel."""
    return Message(Card(turn.card.title, [writer.compose("turn-card-elsewhere", place=DISCORD.channel(channel))]), True)


class Trackers:
    """What a turn card holds is known in memory alone. After a restart it is read back, or only loses its controls."""

    def __init__(self, core: Core, chat: Chat, reach: Reach) -> None:
        self._core, self._chat, self._reach = core, chat, reach
        self._turns: dict[Fight, Sent] = {}
        # By fight: the latest command that the turn card has yet to reflect, or None while it catches up.
        self._stale: dict[Fight, Cause | None] = {}

    async def post(self, cause: Cause, channel: int, message: Message) -> Sent:
        """In the fight's channel. If that is gone or closed, the fight goes on where the command was typed."""
        if channel != cause.interaction.channel_id:
            try:
                return await self._reach.post(channel, cause.courier, message)
            except DISCORD_FAULTS as error:
                log.info("A turn card could not be posted in channel %s: %s", channel, error)
        return await follow_up(cause.interaction, cause.courier, message)

    async def follow(self, cause: Cause, sent: list[Sent]) -> None:
        cause = replace(cause, touched=frozenset(one.id for one in sent))
        if turn := next((one for one in reversed(sent) if one.message.is_turn_card), None):
            await self._hand_over(cause, turn)
            return
        if (former := self._turns.get(cause.fight)) and former.id in cause.touched:
            del self._turns[cause.fight]
        if cause.outcome.tracker:
            await self._refresh(cause)

    async def _hand_over(self, cause: Cause, turn: Sent) -> None:
        former = self._turns.get(cause.fight)
        keep(self._turns, cause.fight, turn)
        if cause.place != (turn.channel, turn.id):
            await self._core.place_tracker(cause.outcome.table_id, (turn.channel, turn.id), cause.outcome.scene)
        await self._retire(cause, former)

    async def _retire(self, cause: Cause, former: Sent | None) -> None:
        chat, interaction = self._chat, cause.interaction
        place = (former.channel, former.id) if former else cause.place
        if place is None or place[1] in cause.touched:
            return
        if (former := former or await chat.read(interaction, place)) is None:
            await chat.strip(interaction, place)
        elif not former.message.is_turn_card:
            return
        elif left := retired(Posted.of(former.message), cause.outcome, cause.writer):
            await chat.edit(interaction, cause.courier, former, left)
        else:
            await chat.delete(interaction, former)

    async def _refresh(self, cause: Cause) -> None:
        """Edits are rate-limited, so commands that arrive during one share the next."""
        busy, self._stale[cause.fight] = cause.fight in self._stale, cause
        if busy:
            return
        try:
            while latest := self._stale[cause.fight]:
                self._stale[cause.fight] = None
                await self._update(latest)
        finally:
            del self._stale[cause.fight]

    async def _update(self, cause: Cause) -> None:
        now = await self._core.tracker(cause.outcome.origin, cause.outcome.scene)
        cause = replace(cause, outcome=replace(cause.outcome, board=now.board))
        if now.table.combat is None:
            await self._retire(cause, self._turns.pop(cause.fight, None))
            await self._core.place_tracker(now.table_id, None, cause.outcome.scene)
            return
        message, place = await asyncio.to_thread(turn_message, now, cause.writer), cause.place
        standing = self._turns.get(cause.fight) or (place and await self._chat.read(cause.interaction, place))
        if standing and standing.message.is_turn_card:
            if message.card.buttons[0].press not in Posted.of(standing.message).presses:
                # The turn has passed meanwhile, and its own card is on the way.
                return
            keep(self._turns, cause.fight, standing)
            edited = Posted.of(standing.message).without_turn().message(message.card)
            if edited == standing.message:
                return
            if await self._chat.edit(cause.interaction, cause.courier, standing, edited) is not False:
                return
        elif place and cause.outcome.tracker == "state":
            return
        sent = await self.post(cause, place[0] if place else cause.outcome.origin.channel, message)
        self._chat.remember(now.table_id, sent)
        await self._hand_over(cause, sent)
