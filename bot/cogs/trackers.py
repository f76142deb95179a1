"""Keeping posted cards true when a command, and not a press on them, changes what they show."""

import asyncio
import logging
import time
from collections.abc import Iterator, Mapping
from typing import Any

import discord

from bot.cards.editing import Posted, answered, retired
from bot.cards.model import Card, Message
from bot.cards.replies import turn_message, writer_for
from bot.cards.writer import Writer
from bot.cogs.delivery import DISCORD_FAULTS, Sent
from bot.cogs.embeds import Controls, posted, to_edit, to_send
from bot.cogs.markup import DISCORD
from bot.core.service import Core
from bot.core.views import Outcome, Report
from bot.requests.press import Press
from bot.storage.errors import Unavailable

log = logging.getLogger(__name__)

# Discord gives an interaction's token fifteen minutes.
TOKEN_LIFE = 14 * 60
# Discord bans a host for too many refused requests in ten minutes.
REFUSAL_LIFE = 10 * 60
CARDS_REMEMBERED = 1000
UNKNOWN_MESSAGE = 10008
# A table; the first of a family of controls; and the character or the request that they are about.
Key = tuple[int, str, int]
_FAMILIES = {
    "care": ("care", "care-edge", "care-faces", "assist", "drop-care", "conditions"),
    "defend": ("defend", "defend-edge", "defend-faces"),
    "owed": ("owed", "owed-edge", "owed-faces"),
    "confirm": ("confirm", "decline"),
}
_FAMILY_OF = {action: first for first, actions in _FAMILIES.items() for action in actions}


def _key(press: Press) -> Key | None:
    family = _FAMILY_OF.get(press.action)
    return (press.table, family, press.entry if family == "confirm" else press.character) if family else None


class Trackers:
    """What a card holds is remembered in memory alone. After a restart, a turn card can only lose its controls."""

    def __init__(self, client: discord.Client, core: Core, command_ids: Mapping[str, int]) -> None:
        self._client, self._core, self._command_ids = client, core, command_ids
        # By table, its turn card; and the cards that wait for an answer. One message may be both.
        self._turns: dict[int, Sent] = {}
        self._waiting: dict[Key, Sent] = {}
        # By table: the latest command that the turn card has yet to reflect, or None while it catches up.
        self._stale: dict[int, tuple[discord.Interaction, Outcome] | None] = {}
        # By channel, when Discord last refused an edit there.
        self._refused: dict[int, float] = {}

    async def follow(self, interaction: discord.Interaction, outcome: Outcome, sent: list[Sent]) -> None:
        table, touched = outcome.table_id, {one.id for one in sent}
        try:
            settled = [(key, card) for key in _settled(outcome) if (card := self._waiting.pop(key, None))]
            former = self._turns.get(table)
            for one in sent:
                self._remember(table, one)
            await self._close(interaction, outcome, [(key, card) for key, card in settled if card.id not in touched])
            if turn := next((one for one in reversed(sent) if one.message.is_turn_card), None):
                await self._hand_over(interaction, outcome, former, turn, touched)
            elif outcome.tracker:
                await self._refresh(interaction, outcome, touched)
        except (Unavailable, *DISCORD_FAULTS) as error:
            log.warning("The cards of table %s could not be brought up to date: %s", table, error)

    def _remember(self, table: int, sent: Sent) -> None:
        if sent.message.is_turn_card or (table in self._turns and self._turns[table].id == sent.id):
            self._turns.pop(table, None)
        if sent.message.is_turn_card:
            self._turns[table] = sent
        self._waiting |= {key: sent for button in sent.message.card.buttons if (key := _key(button.press))}
        _drop_oldest(self._turns)
        _drop_oldest(self._waiting)

    async def _close(self, interaction: discord.Interaction, outcome: Outcome, settled: list[tuple[Key, Sent]]) -> None:
        dead = {key for key, _ in settled}
        for card in {card.id: card for _, card in settled}.values():
            left = Posted.of(card.message).keeping(lambda press: _key(press) not in dead)
            await self._edit(interaction, card, answered(left, _writer(outcome)))

    async def _hand_over(
        self, interaction: discord.Interaction, outcome: Outcome, former: Sent | None, turn: Sent, touched: set[int]
    ) -> None:
        place = outcome.board.place if outcome.board else None
        if place != (turn.channel, turn.id):
            await self._core.place_tracker(outcome.table_id, (turn.channel, turn.id))
        await self._retire(interaction, outcome, former, place, touched)

    async def _retire(
        self,
        interaction: discord.Interaction,
        outcome: Outcome,
        former: Sent | None,
        place: tuple[int, int] | None,
        touched: set[int],
    ) -> None:
        if former and former.id not in touched:
            await self._edit(interaction, former, retired(Posted.of(former.message), outcome, _writer(outcome)))
        elif place and not former and place[1] not in touched:
            await self._edit_in_channel(interaction, *place, view=Controls(Card("")))

    async def _refresh(self, interaction: discord.Interaction, outcome: Outcome, touched: set[int]) -> None:
        """Edits are rate-limited, so commands that arrive during one share the next."""
        table, busy = outcome.table_id, outcome.table_id in self._stale
        self._stale[table] = (interaction, outcome)
        if busy:
            return
        try:
            while latest := self._stale[table]:
                self._stale[table] = None
                await self._update(*latest, touched)
        finally:
            del self._stale[table]

    async def _update(self, interaction: discord.Interaction, cause: Outcome, touched: set[int]) -> None:
        now, table = await self._core.tracker(cause.origin), cause.table_id
        if now.table.combat is None or now.board is None:
            place = now.board.place if now.board else None
            await self._retire(interaction, cause, self._turns.pop(table, None), place, touched)
            await self._core.place_tracker(cause.table_id, None)
            return
        turn = (await asyncio.to_thread(turn_message, now, _writer(now))).card
        if standing := self._turns.get(table) or await self._read_back(interaction, now.board.place):
            if turn.buttons[0].press not in (button.press for button in standing.message.card.buttons):
                # The turn has passed meanwhile, and its own card is on the way.
                return
            message = Posted.of(standing.message).without_turn().message(turn)
            self._turns[table] = standing
            if message == standing.message or await self._edit(interaction, standing, message) is not False:
                return
        elif now.board.place and cause.tracker == "state":
            return
        message = Message(turn, private=False)
        id_ = (await interaction.followup.send(**to_send(message, self._command_ids), wait=True)).id
        sent = self._turns[table] = Sent.by(interaction, message, id_, original=False)
        await self._hand_over(interaction, now, None, sent, {id_, *([standing.id] if standing else [])})

    async def _read_back(self, interaction: discord.Interaction, place: tuple[int, int] | None) -> Sent | None:
        """The turn card of before a restart, where the bot may read the channel's history."""
        allowed = interaction.app_permissions
        if not (place and place[0] == interaction.channel_id and allowed.view_channel and allowed.read_message_history):
            return None
        try:
            found = posted(await self._client.get_partial_messageable(place[0]).fetch_message(place[1]))
        except DISCORD_FAULTS:
            return None
        return Sent(found.message(found.order), place[1], place[0], None) if found.order else None

    async def _edit(self, interaction: discord.Interaction, sent: Sent, message: Message) -> bool | None:
        """False if the message is gone, and None if it is out of reach."""
        former, sent.message = sent.message, message
        if (done := await self._send_edit(interaction, sent, to_edit(message, self._command_ids))) is None:
            # The next change will then find the card out of date, and try again.
            sent.message = former
        return done

    async def _send_edit(self, interaction: discord.Interaction, sent: Sent, arguments: dict[str, Any]) -> bool | None:
        if sent.edit and time.monotonic() - sent.at < TOKEN_LIFE:
            try:
                await sent.edit(**arguments)
                return True
            except DISCORD_FAULTS as error:
                if getattr(error, "code", 0) == UNKNOWN_MESSAGE:
                    return False
        return await self._edit_in_channel(interaction, sent.channel, sent.id, **arguments)

    async def _edit_in_channel(
        self, interaction: discord.Interaction, channel: int, id_: int, **arguments: Any
    ) -> bool | None:
        if not self._may_reach(interaction, channel):
            return None
        try:
            await self._client.get_partial_messageable(channel).get_partial_message(id_).edit(**arguments)
        except DISCORD_FAULTS as error:
            log.info("A card in channel %s could not be edited: %s", channel, error)
            if isinstance(error, discord.Forbidden):
                self._refused[channel] = time.monotonic()
                _drop_oldest(self._refused)
            return False if isinstance(error, discord.NotFound) else None
        return True

    def _may_reach(self, interaction: discord.Interaction, channel: int) -> bool:
        """An interaction tells the permissions of its own channel alone."""
        if channel == interaction.channel_id:
            return interaction.app_permissions.view_channel
        return channel not in self._refused or time.monotonic() - self._refused[channel] > REFUSAL_LIFE


def _drop_oldest(known: dict[Any, Any]) -> None:
    while len(known) > CARDS_REMEMBERED:
        del known[next(iter(known))]


def _writer(outcome: Outcome) -> Writer:
    return writer_for(outcome, DISCORD, private=False)


def _settled(outcome: Outcome) -> Iterator[Key]:
    """The request, the care cards and the owed rolls that this command has answered or changed."""
    table = outcome.table_id
    if outcome.answers:
        yield table, "confirm", outcome.answers
    for one in outcome.view.shown if isinstance(outcome.view, Report) and outcome.entry else ():
        before, now = one.before or one.character, one.character
        ended = {
            "care": before.body.care not in (None, now.body.care),
            "owed": before.body.owed not in (None, now.body.owed),
            "defend": before.waiting and not now.waiting,
        }
        yield from ((table, family, now.id) for family, over in ended.items() if over)
