"""/character."""

import discord
from discord import Interaction

from bot.cogs.slash import DeskCog, group, slash
from bot.requests import characters


class Characters(DeskCog):
    character_group = group("character")

    @slash(characters.Create, character_group)
    async def character_create(self, interaction: Interaction, name: str, stats: str | None = None) -> None:
        await self.submit(interaction, characters.Create, name=name, stats=stats)

    @slash(characters.Edit, character_group)
    async def character_edit(self, interaction: Interaction, name: str, stats: str | None = None) -> None:
        await self.submit(interaction, characters.Edit, name=name, stats=stats)

    @slash(characters.Use, character_group)
    async def character_use(self, interaction: Interaction, name: str) -> None:
        await self.submit(interaction, characters.Use, name=name)

    @slash(characters.ListCharacters, character_group)
    async def character_list(self, interaction: Interaction) -> None:
        await self.submit(interaction, characters.ListCharacters)

    @slash(characters.Delete, character_group)
    async def character_delete(self, interaction: Interaction, name: str) -> None:
        await self.submit(interaction, characters.Delete, name=name)

    @slash(characters.Import, character_group)
    async def character_import(
        self, interaction: Interaction, file: discord.Attachment, replace: bool | None = None
    ) -> None:
        await self.submit(interaction, characters.Import, file=file, replace=replace)

    @slash(characters.Export, character_group)
    async def character_export(self, interaction: Interaction, name: str | None = None) -> None:
        await self.submit(interaction, characters.Export, name=name)
