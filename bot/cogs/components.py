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
        elif (press := Press.decode(custom_id)).action != "reopen":
            values = (forms.typed(data),) if "components" in data else tuple(data.get("values", ()))
            await self.responder.answer(interaction, replace(press, values=values))
        elif form := self.responder.drafts.last(interaction):
            # It is the user's own text, and whatever they send with it is checked again.
            await self.responder.drafts.open(interaction, form)
        else:
            await self.responder.answer(interaction, Refusal("draft-gone"))
