"""Keeping each combat's tracker message up to date."""

import asyncio
import logging

import discord

from bot.cards.model import Message
from bot.cards.replies import reply
from bot.cogs.delivery import DISCORD_FAULTS
from bot.cogs.embeds import to_edit, to_send
from bot.cogs.markup import DISCORD
from bot.core.origin import Origin
from bot.core.service import Core
from bot.core.views import Outcome, Tracker
from bot.storage.errors import Unavailable

log = logging.getLogger(__name__)


class Trackers:
    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client, self._core = client, core
        # By table: the latest command that the tracker has yet to reflect, or None while it catches up.
        self._stale: dict[int, tuple[discord.Interaction, Origin] | None] = {}

    async def refresh(self, interaction: discord.Interaction, outcome: Outcome) -> None:
        """Edits are rate-limited, so commands that arrive during one share the next."""
        table, busy = outcome.table_id, outcome.table_id in self._stale
        self._stale[table] = (interaction, outcome.origin)
        if busy:
            return
        try:
            while latest := self._stale[table]:
                self._stale[table] = None
                await self._update(*latest)
        except (Unavailable, *DISCORD_FAULTS) as error:
            log.warning("The tracker of table %s could not be shown: %s", table, error)
        finally:
            del self._stale[table]

    async def _update(self, interaction: discord.Interaction, origin: Origin) -> None:
        outcome = await self._core.tracker(origin)
        assert isinstance(outcome.view, Tracker)
        message, place = (await asyncio.to_thread(reply, outcome, DISCORD))[0], outcome.view.place
        edited = place is not None and await self._edit(place, message)
        if outcome.table.combat is None:
            await self._core.place_tracker(outcome.table_id, None)
        elif not edited:
            await self._core.place_tracker(outcome.table_id, (origin.channel, await self._post(interaction, message)))

    async def _edit(self, place: tuple[int, int], message: Message) -> bool:
        try:
            await self._client.get_partial_messageable(place[0]).get_partial_message(place[1]).edit(**to_edit(message))
        except DISCORD_FAULTS as error:
            log.info("The tracker in channel %s could not be edited: %s", place[0], error)
            return False
        return True

    async def _post(self, interaction: discord.Interaction, message: Message) -> int:
        """A follow-up needs no permission, but does need the interaction to have been answered."""
        try:
            return (await interaction.followup.send(**to_send(message), wait=True)).id
        except DISCORD_FAULTS:
            return (await self._client.get_partial_messageable(interaction.channel_id or 0).send(**to_send(message))).id
