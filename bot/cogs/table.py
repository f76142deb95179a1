"""Turns, time, the journal and help."""

from discord import Interaction

from bot.cogs.slash import ResponderCog, group, slash
from bot.requests import table


class Table(ResponderCog):
    combat_group = group("combat")
    round_group = group("round")
    privacy_group = group("privacy")

    @slash(table.CombatStart, combat_group)
    async def combat_start(
        self, interaction: Interaction, target: str | None = None, groups: bool | None = None
    ) -> None:
        await self.submit(interaction, table.CombatStart, target=target, groups=groups)

    @slash(table.CombatJoin, combat_group)
    async def combat_join(
        self, interaction: Interaction, character: str | None = None, initiative: int | None = None
    ) -> None:
        await self.submit(interaction, table.CombatJoin, character=character, initiative=initiative)

    @slash(table.CombatLeave, combat_group)
    async def combat_leave(self, interaction: Interaction, character: str | None = None) -> None:
        await self.submit(interaction, table.CombatLeave, character=character)

    @slash(table.CombatShow, combat_group)
    async def combat_show(self, interaction: Interaction) -> None:
        await self.submit(interaction, table.CombatShow)

    @slash(table.CombatEnd, combat_group)
    async def combat_end(self, interaction: Interaction) -> None:
        await self.submit(interaction, table.CombatEnd)

    @slash(table.RoundNext, round_group)
    async def round_next(self, interaction: Interaction) -> None:
        await self.submit(interaction, table.RoundNext)

    @slash(table.RoundEnd, round_group)
    async def round_end(self, interaction: Interaction) -> None:
        await self.submit(interaction, table.RoundEnd)

    @slash(table.Time)
    async def time(self, interaction: Interaction, duration: str, force: bool | None = None) -> None:
        await self.submit(interaction, table.Time, duration=duration, force=force)

    @slash(table.Undo)
    async def undo(self, interaction: Interaction, target: str | None = None) -> None:
        await self.submit(interaction, table.Undo, target=target)

    @slash(table.History)
    async def history(self, interaction: Interaction, target: str | None = None, page: int | None = None) -> None:
        await self.submit(interaction, table.History, target=target, page=page)

    @slash(table.Rules)
    async def rules(self, interaction: Interaction, topic: str) -> None:
        await self.submit(interaction, table.Rules, topic=topic)

    @slash(table.Help)
    async def help(self, interaction: Interaction) -> None:
        await self.submit(interaction, table.Help)

    @slash(table.PrivacyExport, privacy_group)
    async def privacy_export(self, interaction: Interaction) -> None:
        await self.submit(interaction, table.PrivacyExport)

    @slash(table.PrivacyErase, privacy_group)
    async def privacy_erase(self, interaction: Interaction) -> None:
        await self.submit(interaction, table.PrivacyErase)

    @slash(table.CombatAdd, combat_group)
    async def combat_add(
        self, interaction: Interaction, type: str, count: int | None = None, name: str | None = None
    ) -> None:
        await self.submit(interaction, table.CombatAdd, type=type, count=count, name=name)

    @slash(table.CombatDelay, combat_group)
    async def combat_delay(self, interaction: Interaction, character: str | None = None) -> None:
        await self.submit(interaction, table.CombatDelay, character=character)

    @slash(table.Redo)
    async def redo(self, interaction: Interaction) -> None:
        await self.submit(interaction, table.Redo)
