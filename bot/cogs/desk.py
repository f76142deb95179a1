"""The one funnel from an interaction to the core, and back."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import discord

from bot.cards.model import Message
from bot.cards.replies import is_heavy, reply
from bot.cogs import forms
from bot.cogs.delivery import DISCORD_FAULTS, Deadline, deliver, lost
from bot.cogs.embeds import to_edit
from bot.cogs.markup import DISCORD
from bot.cogs.origins import origin_of
from bot.cogs.trackers import Trackers
from bot.core.origin import Origin
from bot.core.service import Core, incident
from bot.core.views import Form, Outcome, Pages, Tracker
from bot.locales import catalog
from bot.requests.base import Request, Upload
from bot.requests.press import Press
from bot.rules.limits import MAX_FILE_BYTES
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.storage.errors import Unavailable

# A command with its options as Discord sent them, a pressed button, or a refusal already decided.
Asked = tuple[type[Request], Mapping[str, object]] | Press | Refusal


class Desk:
    def __init__(self, client: discord.Client, core: Core, default_system: SystemName) -> None:
        self.core, self._client, self._system = core, client, default_system
        self._trackers = Trackers(client, core)
        self._in_hand: set[int] = set()
        self._closing = False

    def origin(self, interaction: discord.Interaction) -> Origin:
        return origin_of(interaction, self._system)

    async def close(self, patience: float) -> None:
        """Turns new commands away, and lets those in hand be answered."""
        self._closing = True
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._in_hand:  # noqa: ASYNC110 (an event would cost every command for the sake of one shutdown)
                    await asyncio.sleep(0.02)

    async def answer(self, interaction: discord.Interaction, asked: Asked) -> None:
        if interaction.id in self._in_hand:
            return
        self._in_hand.add(interaction.id)
        try:
            async with Deadline(interaction) as deadline:
                outcome = await self._decide(self.origin(interaction), asked)
                messages = await self._write(outcome)
            message_id = await self._send(interaction, outcome, messages, deadline.deferred)
        finally:
            self._in_hand.discard(interaction.id)
        if outcome.reminders_changed:
            self._client.dispatch("reminders_changed")
        if isinstance(outcome.view, Tracker) and message_id:
            with suppress(Unavailable):
                await self.core.place_tracker(outcome.table_id, (outcome.origin.channel, message_id))
        elif outcome.tracker:
            await self._trackers.refresh(interaction, outcome)

    async def _decide(self, origin: Origin, asked: Asked) -> Outcome:
        try:
            if self._closing or not origin.guild:
                raise Refusal("stopping" if self._closing else "server-only")
            if isinstance(asked, Refusal):
                raise asked
            request = asked if isinstance(asked, Press) else asked[0].build(await _plain_options(asked[1]))
        except Refusal as refusal:
            return await self.core.refuse(origin, refusal)
        return await self.core.submit(origin, request)

    async def _write(self, outcome: Outcome) -> list[Message]:
        try:
            return await asyncio.to_thread(reply, outcome, DISCORD) if is_heavy(outcome) else reply(outcome, DISCORD)
        except Exception as error:
            refusal = incident(error, f"the reply to /{outcome.command}")
            return reply(await self.core.refuse(outcome.origin, refusal), DISCORD)

    async def _send(
        self, interaction: discord.Interaction, outcome: Outcome, messages: list[Message], deferred: bool
    ) -> int | None:
        try:
            if isinstance(outcome.view, Form) and not deferred:
                await interaction.response.send_modal(forms.modal(outcome.view, outcome))
            elif isinstance(outcome.view, Pages) and interaction.message and not deferred:
                await interaction.response.edit_message(**to_edit(messages[0]))
            else:
                placeholder = catalog(outcome.table.language).text("answer-follows") if deferred else None
                return await deliver(interaction, messages, placeholder=placeholder)
        except DISCORD_FAULTS as error:
            lost(interaction, error)
        return None


async def _plain_options(options: Mapping[str, object]) -> dict[str, object]:
    plain = dict(options)
    for name, value in options.items():
        if isinstance(value, discord.Attachment):
            plain[name] = await _download(value)
    return plain


async def _download(attachment: discord.Attachment) -> Upload:
    if attachment.size > MAX_FILE_BYTES:
        raise Refusal("file-too-large", limit=MAX_FILE_BYTES // 2**20)
    try:
        return Upload(await attachment.read())
    except DISCORD_FAULTS:
        raise Refusal("file-unavailable", text=attachment.filename) from None
