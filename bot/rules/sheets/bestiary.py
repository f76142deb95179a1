"""What the GM keeps ready: NPC types, which are nobody until they are brought in, and lists of them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Self

from pydantic import Field, SerializeAsAny, ValidationError, ValidationInfo, field_validator, model_validator

from bot.rules.limits import MAX_GROUP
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


class Member(Frozen):
    """A line of an encounter: a number of NPCs of one type, or a major NPC."""

    name: Name
    number: Annotated[int, Field(ge=1, le=MAX_GROUP)] = 1


class Encounter(Frozen):
    name: Name
    members: Annotated[tuple[Member, ...], Field(min_length=1, max_length=MAX_GROUP)]

    @classmethod
    def of(cls, name: str, numbers: Mapping[str, int]) -> Self:
        return cls(name=name, members=tuple(Member(name=one, number=number) for one, number in numbers.items()))

    @model_validator(mode="after")
    def _fits_in_a_fight(self) -> Self:
        if sum(one.number for one in self.members) > MAX_GROUP:
            raise ValueError("too many NPCs")
        return self
