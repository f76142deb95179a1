"""A message's picture, which is drawn once its text has been sent, and then attached."""

import logging
from collections.abc import Mapping
from io import BytesIO

import discord

from bot.cards.fitting import clip
from bot.cogs.sending.answers import Sent
from bot.cogs.sending.chat import Chat
from bot.cogs.sending.embeds import embed, files
from bot.core.service import Core
from bot.rules.refusal import Refusal

log = logging.getLogger(__name__)

MAX_ALT = 1024


class Pictures:
    def __init__(self, core: Core, chat: Chat) -> None:
        self._core, self._chat = core, chat

    async def attach(self, interaction: discord.Interaction, sent: Sent, command_ids: Mapping[str, int]) -> None:
        """Draws the picture and adds it to the message. A failure is only logged, since the text says enough."""
        message, picture = sent.message, sent.message.picture
        if picture is None or sent.as_text:
            return
        try:
            data = await self._core.compute(interaction.guild_id or 0, picture.draw)
        except Refusal as refusal:
            log.warning("The picture %s was not drawn: %s", picture.name, refusal.reason)
            return
        except Exception:
            log.exception("The picture %s could not be drawn", picture.name)
            return
        file = discord.File(BytesIO(data), picture.name, description=clip(picture.alt, MAX_ALT) or None)
        embeds = [embed(card, command_ids) for card in message.cards]
        embeds[-1].set_image(url=file.uri)
        async with self._chat.lock(sent.id):
            # A press may have replaced the card while the picture was drawn.
            if self._chat.latest(sent).message is message:
                await self._chat.attach(interaction, sent, embeds, [*files(message), file])
