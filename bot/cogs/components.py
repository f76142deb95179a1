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
        elif not re.fullmatch(PATTERN, custom_id):
            await self.desk.answer(interaction, Refusal("stale-button"))
        elif (press := Press.decode(custom_id)).action != "reopen":
            values = (forms.typed(data),) if "components" in data else tuple(data.get("values", ()))
            await self.desk.answer(interaction, replace(press, values=values))
        elif form := self.desk.drafts.last(interaction):
            # It is the user's own text, and whatever they send with it is checked again.
            await self.desk.drafts.open(interaction, form)
        else:
            await self.desk.answer(interaction, Refusal("draft-gone"))
