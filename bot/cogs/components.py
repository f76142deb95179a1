"""Buttons and forms. Their id is the whole request, so nothing about them is kept in memory."""

import re
from dataclasses import replace
from typing import Any, cast

import discord
from discord.ext import commands

from bot.cogs import forms
from bot.cogs.slash import ResponderCog
from bot.requests.press import PATTERN, Press
from bot.rules.refusal import Refusal


class Components(ResponderCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data = cast(dict[str, Any], interaction.data or {})
        if not (custom_id := data.get("custom_id")) or not self.responder.admit():
            return
        if custom_id.startswith(forms.PREFIX):
            await self.responder.answer(interaction, forms.submission(data))
        elif not re.fullmatch(PATTERN, custom_id):
            await self.responder.answer(interaction, Refusal("stale-button"))
        elif "components" in data:
            press = replace(Press.decode(custom_id), values=forms.values(data))
            await self.responder.answer(interaction, press, forms.attachment(interaction, data))
        else:
            await self.responder.answer(
                interaction, replace(Press.decode(custom_id), values=tuple(data.get("values", ())))
            )
