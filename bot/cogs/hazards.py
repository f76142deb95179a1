"""/hazard."""

from discord import Interaction

from bot.cogs.slash import ResponderCog, group, slash
from bot.requests import hazards


class Hazards(ResponderCog):
    hazard_group = group("hazard")

    @slash(hazards.Element, hazard_group)
    async def hazard_element(
        self,
        interaction: Interaction,
        target: str,
        element: str,
        power: int,
        protection: int | None = None,
        rounds: int | None = None,
        ignition: int | None = None,
        debris: str | None = None,
    ) -> None:
        await self.submit(
            interaction,
            hazards.Element,
            target=target,
            element=element,
            power=power,
            protection=protection,
            rounds=rounds,
            ignition=ignition,
            debris=debris,
        )

    @slash(hazards.Temperature, hazard_group)
    async def hazard_temperature(
        self, interaction: Interaction, target: str, celsius: float, protection: int | None = None
    ) -> None:
        await self.submit(interaction, hazards.Temperature, target=target, celsius=celsius, protection=protection)

    @slash(hazards.Ice, hazard_group)
    async def hazard_ice(self, interaction: Interaction, target: str, power: int) -> None:
        await self.submit(interaction, hazards.Ice, target=target, power=power)

    @slash(hazards.Fall, hazard_group)
    async def hazard_fall(
        self,
        interaction: Interaction,
        target: str,
        meters: float,
        restrained: bool | None = None,
        modifier: int | None = None,
    ) -> None:
        await self.submit(
            interaction, hazards.Fall, target=target, meters=meters, restrained=restrained, modifier=modifier
        )

    @slash(hazards.Exhaustion, hazard_group)
    async def hazard_exhaustion(self, interaction: Interaction, target: str, period: str) -> None:
        await self.submit(interaction, hazards.Exhaustion, target=target, period=period)

    @slash(hazards.Run, hazard_group)
    async def hazard_run(self, interaction: Interaction, target: str, pace: str) -> None:
        await self.submit(interaction, hazards.Run, target=target, pace=pace)

    @slash(hazards.Narcojet, hazard_group)
    async def hazard_narcojet(self, interaction: Interaction, target: str, power: int) -> None:
        await self.submit(interaction, hazards.Narcojet, target=target, power=power)

    @slash(hazards.Device, hazard_group)
    async def hazard_device(self, interaction: Interaction, ones: int, resistance: int) -> None:
        await self.submit(interaction, hazards.Device, ones=ones, resistance=resistance)

    @slash(hazards.Freeze, hazard_group)
    async def hazard_freeze(self, interaction: Interaction, dice: int, power: int) -> None:
        await self.submit(interaction, hazards.Freeze, dice=dice, power=power)

    @slash(hazards.SetEffect, hazard_group)
    async def hazard_set(self, interaction: Interaction, target: str, effect: str, power: int | None = None) -> None:
        await self.submit(interaction, hazards.SetEffect, target=target, effect=effect, power=power)

    @slash(hazards.EndEffect, hazard_group)
    async def hazard_end(self, interaction: Interaction, target: str, effect: str) -> None:
        await self.submit(interaction, hazards.EndEffect, target=target, effect=effect)

    @slash(hazards.Custom, hazard_group)
    async def hazard_custom(
        self, interaction: Interaction, target: str, name: str, dice: int | None = None, rounds: int | None = None
    ) -> None:
        await self.submit(interaction, hazards.Custom, target=target, name=name, dice=dice, rounds=rounds)
