"""NPC types: sheets that the GM keeps ready, and that are nobody until they are brought in."""

from contextlib import suppress

from pydantic import SerializeAsAny, ValidationError, ValidationInfo, field_validator

from bot.rules.models import Frozen
from bot.rules.sheets.gear import Equipped, Name
from bot.rules.systems import SYSTEMS


class NpcType(Frozen):
    name: Name
    major: bool = False
    sheet: SerializeAsAny[Equipped]

    @field_validator("sheet", mode="before")
    @classmethod
    def _of_its_game(cls, sheet: object, info: ValidationInfo) -> object:
        """A stored type does not name its game: pass the game's `System` as context, or each is tried in turn."""
        if not isinstance(sheet, dict):
            return sheet
        *others, last = [info.context] if info.context else SYSTEMS.values()
        for system in others:
            with suppress(ValidationError):
                return system.sheet.model_validate(sheet)
        return last.sheet.model_validate(sheet)
