"""/gm."""

import discord
from discord import Interaction

from bot.cogs.slash import ResponderCog, group, slash
from bot.requests import gm


class GameMaster(ResponderCog):
    gm_group = group("gm")

    @slash(gm.Npc, gm_group)
    async def gm_npc(
        self,
        interaction: Interaction,
        name: str,
        stats: str | None = None,
        count: int | None = None,
        major: bool | None = None,
        weapons: str | None = None,
    ) -> None:
        await self.submit(interaction, gm.Npc, name=name, stats=stats, count=count, major=major, weapons=weapons)

    @slash(gm.Set, gm_group)
    async def gm_set(self, interaction: Interaction, target: str, stats: str) -> None:
        await self.submit(interaction, gm.Set, target=target, stats=stats)

    @slash(gm.Restore, gm_group)
    async def gm_restore(self, interaction: Interaction, target: str) -> None:
        await self.submit(interaction, gm.Restore, target=target)

    @slash(gm.Refresh, gm_group)
    async def gm_refresh(self, interaction: Interaction, target: str | None = None, armor: bool | None = None) -> None:
        await self.submit(interaction, gm.Refresh, target=target, armor=armor)

    @slash(gm.Assign, gm_group)
    async def gm_assign(self, interaction: Interaction, target: str, player: discord.User) -> None:
        await self.submit(interaction, gm.Assign, target=target, player=str(player.id))

    @slash(gm.Setup, gm_group)
    async def gm_setup(
        self,
        interaction: Interaction,
        system: str | None = None,
        language: str | None = None,
        role: discord.Role | None = None,
        round_rolls: str | None = None,
        reminder: str | None = None,
    ) -> None:
        await self.submit(
            interaction,
            gm.Setup,
            system=system,
            language=language,
            role=str(role.id) if role else None,
            round_rolls=round_rolls,
            reminder=reminder,
        )

    @slash(gm.Rule, gm_group)
    async def gm_rule(self, interaction: Interaction, name: str | None = None, value: str | None = None) -> None:
        await self.submit(interaction, gm.Rule, name=name, value=value)

    @slash(gm.NewTable, gm_group)
    async def gm_table(self, interaction: Interaction) -> None:
        await self.submit(interaction, gm.NewTable)

    @slash(gm.ExportTable, gm_group)
    async def gm_export(self, interaction: Interaction) -> None:
        await self.submit(interaction, gm.ExportTable)

    @slash(gm.ImportTable, gm_group)
    async def gm_import(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        replace: bool | None = None,
        npc: bool | None = None,
        bestiary: bool | None = None,
    ) -> None:
        await self.submit(interaction, gm.ImportTable, file=file, replace=replace, npc=npc, bestiary=bestiary)

    @slash(gm.Erase, gm_group)
    async def gm_erase(self, interaction: Interaction) -> None:
        await self.submit(interaction, gm.Erase)
