"""Buttons and forms. Their id is the whole request, so nothing about them is kept in memory."""

import re
from dataclasses import replace
from typing import Any, cast

import discord
from discord.ext import commands

from bot.cogs import forms
from bot.cogs.slash import DeskCog
from bot.requests.press import PATTERN, Press
from bot.rules.refusal import Refusal


class Components(DeskCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data = cast(dict[str, Any], interaction.data or {})
        custom_id = data["custom_id"]
        if custom_id.startswith(forms.PREFIX):
            await self.desk.answer(interaction, forms.submission(data))
        elif re.fullmatch(PATTERN, custom_id):
            await self.desk.answer(interaction, replace(Press.decode(custom_id), values=(forms.typed(data),)))
        else:
            await self.desk.answer(interaction, Refusal("stale-button"))
