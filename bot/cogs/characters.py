"""/character."""

import discord
from discord import Interaction

from bot.cogs.slash import ResponderCog, group, slash
from bot.requests import characters


class Characters(ResponderCog):
    character_group = group("character")

    @slash(characters.Create, character_group)
    async def character_create(
        self, interaction: Interaction, name: str, stats: str | None = None, weapons: str | None = None
    ) -> None:
        await self.submit(interaction, characters.Create, name=name, stats=stats, weapons=weapons)

    @slash(characters.Edit, character_group)
    async def character_edit(
        self,
        interaction: Interaction,
        name: str,
        stats: str | None = None,
        weapons: str | None = None,
        rename: str | None = None,
        portrait: str | None = None,
    ) -> None:
        await self.submit(
            interaction, characters.Edit, name=name, stats=stats, weapons=weapons, rename=rename, portrait=portrait
        )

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

    @slash(characters.SetSkill, character_group)
    async def character_skill(
        self,
        interaction: Interaction,
        name: str,
        skill: str,
        rating: int,
        attribute: str | None = None,
        specialization: str | None = None,
        bonus: int | None = None,
        rerolls: int | None = None,
    ) -> None:
        await self.submit(
            interaction,
            characters.SetSkill,
            name=name,
            skill=skill,
            rating=rating,
            attribute=attribute,
            specialization=specialization,
            bonus=bonus,
            rerolls=rerolls,
        )

    @slash(characters.SetWeapon, character_group)
    async def character_weapon(
        self,
        interaction: Interaction,
        name: str,
        weapon: str,
        damage: str | None = None,
        skill: str | None = None,
        ranges: str | None = None,
        defense: str | None = None,
        element: str | None = None,
        modifier: int | None = None,
        area: bool | None = None,
        remove: bool | None = None,
    ) -> None:
        await self.submit(
            interaction,
            characters.SetWeapon,
            name=name,
            weapon=weapon,
            damage=damage,
            skill=skill,
            ranges=ranges,
            defense=defense,
            element=element,
            modifier=modifier,
            area=area,
            remove=remove,
        )
