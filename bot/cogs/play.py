"""Dice, wounds, care and rest."""

from discord import Interaction

from bot.cogs.slash import ResponderCog, slash
from bot.requests import play


class Play(ResponderCog):
    @slash(play.Roll)
    async def roll(
        self,
        interaction: Interaction,
        dice: str,
        character: str | None = None,
        modifier: int | None = None,
        threshold: int | None = None,
        edge: bool | None = None,
        secret: bool | None = None,
        faces: str | None = None,
    ) -> None:
        await self.submit(
            interaction,
            play.Roll,
            dice=dice,
            character=character,
            modifier=modifier,
            threshold=threshold,
            edge=edge,
            secret=secret,
            faces=faces,
        )

    @slash(play.Damage)
    async def damage(
        self,
        interaction: Interaction,
        target: str,
        amount: str,
        kind: str | None = None,
        location: str | None = None,
        soak: str | None = None,
    ) -> None:
        await self.submit(
            interaction, play.Damage, target=target, amount=amount, kind=kind, location=location, soak=soak
        )

    @slash(play.Stabilize)
    async def stabilize(
        self,
        interaction: Interaction,
        target: str,
        healer: str | None = None,
        method: str | None = None,
        pool: int | None = None,
        conditions: str | None = None,
        supplies: str | None = None,
        remote: bool | None = None,
        uncooperative: bool | None = None,
        modifier: int | None = None,
    ) -> None:
        await self.submit(
            interaction,
            play.Stabilize,
            target=target,
            healer=healer,
            method=method,
            pool=pool,
            conditions=conditions,
            supplies=supplies,
            remote=remote,
            uncooperative=uncooperative,
            modifier=modifier,
        )

    @slash(play.Heal)
    async def heal(
        self,
        interaction: Interaction,
        target: str,
        healer: str | None = None,
        method: str | None = None,
        pool: int | None = None,
        conditions: str | None = None,
        supplies: str | None = None,
        remote: bool | None = None,
        uncooperative: bool | None = None,
        modifier: int | None = None,
        monitor: str | None = None,
    ) -> None:
        await self.submit(
            interaction,
            play.Heal,
            target=target,
            healer=healer,
            method=method,
            pool=pool,
            conditions=conditions,
            supplies=supplies,
            remote=remote,
            uncooperative=uncooperative,
            modifier=modifier,
            monitor=monitor,
        )

    @slash(play.Assist)
    async def assist(
        self,
        interaction: Interaction,
        target: str,
        helper: str | None = None,
        method: str | None = None,
        pool: int | None = None,
        remote: bool | None = None,
        edge: bool | None = None,
    ) -> None:
        await self.submit(
            interaction, play.Assist, target=target, helper=helper, method=method, pool=pool, remote=remote, edge=edge
        )

    @slash(play.Rest)
    async def rest(
        self,
        interaction: Interaction,
        duration: str,
        target: str | None = None,
        carer: str | None = None,
        improved: bool | None = None,
        modifier: int | None = None,
        force: bool | None = None,
    ) -> None:
        await self.submit(
            interaction,
            play.Rest,
            duration=duration,
            target=target,
            carer=carer,
            improved=improved,
            modifier=modifier,
            force=force,
        )

    @slash(play.Patch)
    async def patch(self, interaction: Interaction, target: str, kind: str) -> None:
        await self.submit(interaction, play.Patch, target=target, kind=kind)

    @slash(play.SpendAnarchy)
    async def anarchy(
        self, interaction: Interaction, character: str | None = None, heal: str | None = None, target: str | None = None
    ) -> None:
        await self.submit(interaction, play.SpendAnarchy, character=character, heal=heal, target=target)

    @slash(play.Save)
    async def save(
        self,
        interaction: Interaction,
        character: str | None = None,
        modifier: int | None = None,
        faces: str | None = None,
    ) -> None:
        await self.submit(interaction, play.Save, character=character, modifier=modifier, faces=faces)

    @slash(play.Still)
    async def still(self, interaction: Interaction, character: str | None = None, moving: bool | None = None) -> None:
        await self.submit(interaction, play.Still, character=character, moving=moving)

    @slash(play.Status)
    async def status(self, interaction: Interaction, target: str | None = None, private: bool | None = None) -> None:
        await self.submit(interaction, play.Status, target=target, private=private)

    @slash(play.Odds)
    async def odds(
        self,
        interaction: Interaction,
        target: str,
        carer: str | None = None,
        attacker: str | None = None,
        weapon: str | None = None,
        range: str | None = None,
    ) -> None:
        await self.submit(
            interaction, play.Odds, target=target, carer=carer, attacker=attacker, weapon=weapon, range=range
        )

    @slash(play.Attack)
    async def attack(
        self,
        interaction: Interaction,
        target: str,
        weapon: str | None = None,
        attacker: str | None = None,
        range: str | None = None,
        defense: str | None = None,
        modifier: int | None = None,
        edge: bool | None = None,
        location: str | None = None,
        difficulty: int | None = None,
        faces: str | None = None,
    ) -> None:
        await self.submit(
            interaction,
            play.Attack,
            target=target,
            weapon=weapon,
            attacker=attacker,
            range=range,
            defense=defense,
            modifier=modifier,
            edge=edge,
            location=location,
            difficulty=difficulty,
            faces=faces,
        )
