"""/bestiary."""

from discord import Interaction

from bot.cogs.slash import ResponderCog, group, slash
from bot.requests import bestiary


class Bestiary(ResponderCog):
    bestiary_group = group("bestiary")

    @slash(bestiary.SaveType, bestiary_group)
    async def bestiary_save(
        self, interaction: Interaction, name: str, stats: str, weapons: str | None = None, major: bool | None = None
    ) -> None:
        await self.submit(interaction, bestiary.SaveType, name=name, stats=stats, weapons=weapons, major=major)

    @slash(bestiary.ListTypes, bestiary_group)
    async def bestiary_list(self, interaction: Interaction) -> None:
        await self.submit(interaction, bestiary.ListTypes)

    @slash(bestiary.DeleteType, bestiary_group)
    async def bestiary_delete(self, interaction: Interaction, name: str) -> None:
        await self.submit(interaction, bestiary.DeleteType, name=name)
