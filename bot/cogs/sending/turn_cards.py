"""Keeps one turn card for each fight, in the fight's channel, and redraws it when a command changes what it shows."""

import logging
import time
from contextlib import nullcontext
from dataclasses import dataclass, field, replace

import discord

from bot.cards.model import Card, Message
from bot.cards.presses import Posted, retired
from bot.cards.replies import turn_message, writer_for
from bot.cards.writer import Writer
from bot.cogs.sending.answers import Sent, follow_up
from bot.cogs.sending.chat import Chat, keep
from bot.cogs.sending.courier import Courier
from bot.cogs.sending.deadline import DISCORD_FAULTS
from bot.cogs.sending.markup import DISCORD
from bot.cogs.sending.reach import Reach
from bot.core.service import Core
from bot.core.views import Board, Outcome, Report, View
from bot.threads import in_thread

log = logging.getLogger(__name__)

# A channel and a message.
Place = tuple[int, int]
# A table and one of its scenes.
Fight = tuple[int, int]


@dataclass(frozen=True)
class Cause:
    """The command on whose behalf cards are changed."""

    interaction: discord.Interaction
    courier: Courier
    outcome: Outcome
    # The ids of the messages that its own answer has posted or edited.
    touched: frozenset[int] = frozenset()
    # When it was played.
    at: float = field(default_factory=time.perf_counter)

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
    """The fight's channel, if the command was typed in another one and does not move the fight."""
    if outcome.fight_channel not in (None, outcome.origin.channel):
        return outcome.fight_channel
    place, view = outcome.board.place if outcome.board else None, outcome.view
    begins = isinstance(view, Report) and any(event.kind == "combat-starts" for event in view.events)
    stays = place and place[0] != outcome.origin.channel and not (begins or isinstance(view, Board))
    return place[0] if place and stays else None


def pointer(channel: int, turn: Message, writer: Writer) -> Message:
    """The answer to a command whose only message, a turn card, goes to another channel."""
    return Message(Card(turn.card.title, [writer.compose("turn-card-elsewhere", place=DISCORD.channel(channel))]), True)


class TurnCards:
    """The turn card of each fight. The database holds its place, so that it can be fetched after a restart."""

    def __init__(self, core: Core, chat: Chat, reach: Reach) -> None:
        self._core, self._chat, self._reach = core, chat, reach
        self._turns: dict[Fight, Sent] = {}
        # When a command last changed what the fight's turn card shows.
        self._changed: dict[Fight, float] = {}
        # The fights whose card is being redrawn, each with the command that it must be redrawn for next, if any.
        self._stale: dict[Fight, Cause | None] = {}

    async def post(self, cause: Cause, channel: int, message: Message) -> Sent:
        """Posts in the fight's channel or, if that is gone or closed, where the command was typed."""
        if channel != cause.interaction.channel_id:
            try:
                # It is private only if it stays where the command was typed.
                return await self._reach.post(channel, cause.courier, replace(message, private=False))
            except DISCORD_FAULTS as error:
                log.info("A turn card could not be posted in channel %s: %s", channel, error)
        return await follow_up(cause.interaction, cause.courier, message)

    async def follow(self, cause: Cause, sent: list[Sent]) -> None:
        """Brings the turn cards up to date with a command whose answer was these messages."""
        for scene in cause.outcome.reordered:
            outcome = replace(cause.outcome, scene=scene, view=View(), board=None, board_change="order", reordered=())
            await self.follow(replace(cause, outcome=outcome), [])
        cause, fight = replace(cause, touched=frozenset(one.id for one in sent)), cause.fight
        if cause.outcome.board_change:
            keep(self._changed, fight, max(cause.at, self._changed.get(fight, 0)))
        if turn := next((one for one in reversed(sent) if one.message.is_turn_card), None):
            await self._hand_over(cause, turn)
            if self._changed.get(fight, 0) > cause.at:
                # Another command was played while this card was on its way.
                await self._refresh(replace(cause, touched=frozenset()))
            return
        if (former := self._turns.get(fight)) and former.id in cause.touched:
            del self._turns[fight]
        if cause.outcome.board_change:
            await self._refresh(cause)

    async def _hand_over(self, cause: Cause, turn: Sent) -> None:
        """Makes this message the fight's turn card, and retires the former one. A private one is no such card."""
        if turn.message.private:
            return
        former = self._turns.get(cause.fight)
        if former and former.drawn > cause.at:
            # A later turn's card got there first, so this one is already past.
            if former.id != turn.id:
                await self._retire(
                    replace(cause, outcome=replace(cause.outcome, view=View()), touched=frozenset()), turn
                )
            return
        keep(self._turns, cause.fight, turn)
        if cause.place != (turn.channel, turn.id):
            await self._core.place_turn_card(cause.outcome.table_id, (turn.channel, turn.id), cause.outcome.scene)
        await self._retire(cause, former)

    async def _retire(self, cause: Cause, former: Sent | None) -> None:
        """Leaves on a past turn card only what happened during its turn, or deletes it if nothing did."""
        chat, interaction = self._chat, cause.interaction
        place = (former.channel, former.id) if former else cause.place
        if place is None or place[1] in cause.touched:
            return
        async with chat.lock(place[1]):
            if (former := await self._find(cause, place, former)) is None:
                await chat.strip(interaction, place)
            elif former.deleted or not former.message.is_turn_card:
                return
            elif left := retired(Posted.of(former.message), cause.outcome, cause.writer):
                await chat.edit(interaction, cause.courier, former, left)
            else:
                await chat.delete(interaction, former)

    async def _find(self, cause: Cause, place: Place, known: Sent | None) -> Sent | None:
        """The message as it now stands, fetched from Discord if need be."""
        if found := self._chat.find(place[1]) or known or await self._chat.read(cause.interaction, place):
            self._chat.remember(cause.outcome.table_id, found)
        return found

    async def _refresh(self, cause: Cause) -> None:
        """Redraws the card. Edits are rate-limited, so the commands that arrive during one share the next."""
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
        known = self._turns.get(cause.fight)
        place = (known.channel, known.id) if known else (await self._as_of_now(cause)).place
        async with self._chat.lock(place[1]) if place else nullcontext():
            if (latest := self._turns.get(cause.fight)) and latest.drawn > self._changed.get(cause.fight, cause.at):
                # A later command has drawn it meanwhile.
                return
            cause = await self._as_of_now(cause)
            message = await self._draw(cause)
            if message and place and await self._redraw(cause, place, known, message):
                return
        if message is None:
            await self._retire(cause, self._turns.pop(cause.fight, None))
            await self._core.place_turn_card(cause.outcome.table_id, None, cause.outcome.scene)
            return
        channel = cause.place[0] if cause.place else cause.outcome.fight_channel or cause.outcome.origin.channel
        sent = await self.post(cause, channel, message)
        sent.drawn = cause.at
        self._chat.remember(cause.outcome.table_id, sent)
        await self._hand_over(cause, sent)

    async def _as_of_now(self, cause: Cause) -> Cause:
        """The same command, with the fight as it now stands."""
        at, now = time.perf_counter(), await self._core.board(cause.outcome.origin, cause.outcome.scene)
        return replace(cause, outcome=replace(cause.outcome, board=now.board, table=now.table), at=at)

    async def _draw(self, cause: Cause) -> Message | None:
        """The turn card's message, or None once the fight is over."""
        outcome = cause.outcome
        return await in_thread(turn_message, outcome, cause.writer) if outcome.table.combat else None

    async def _redraw(self, cause: Cause, place: Place, known: Sent | None, turn: Message) -> bool:
        """Puts the new order and controls on the standing card. False if a new card must be posted instead."""
        standing = await self._find(cause, place, known)
        if not (standing and standing.message.is_turn_card):
            # If it was known, a press has just retired it, and that press posts the next.
            return bool(known) or cause.outcome.board_change == "state"
        if turn.card.buttons[0].press not in Posted.of(standing.message).presses:
            # The turn has passed meanwhile, and its own card is on the way.
            return True
        keep(self._turns, cause.fight, self._turns.get(cause.fight) or standing)
        edited = Posted.of(standing.message).without_turn().message(turn.card)
        if edited == standing.message:
            return True
        return await self._chat.edit(cause.interaction, cause.courier, standing, edited) is not False
