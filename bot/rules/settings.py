"""The rules a table may change with /gm rule."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Literal, Self, get_origin

from pydantic import BaseModel, ConfigDict, Field

from bot.rules.limits import HOUR, MINUTE, YEAR, Stat

SystemName = Literal["anarchy", "cyberpunk"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Mutable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    # Play is mostly assignments and comparisons, and pydantic's own take several times as long.
    if not TYPE_CHECKING:
        __setattr__ = object.__setattr__

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def clone(self, **changes: object) -> Self:
        """Much quicker than a deep copy. Lists and dicts hold frozen values; a subclass clones its `Mutable`s."""
        twin, values = object.__new__(type(self)), vars(self).copy()
        for name in _containers(type(self)):
            values[name] = values[name].copy()
        values.update(changes)
        twin.__dict__, twin.__pydantic_fields_set__ = values, self.__pydantic_fields_set__.union(changes)
        twin.__pydantic_extra__ = twin.__pydantic_private__ = None
        return twin


@cache
def _containers(model: type[Mutable]) -> list[str]:
    return [name for name, field in model.model_fields.items() if get_origin(field.annotation) in (list, dict)]


class Settings(Frozen):
    round_seconds: Annotated[int, Field(ge=1, le=HOUR)] = 3
    odds: bool = True

    modifier_cap: Stat = 0
    essence_penalty: Literal["fraction", "bands"] = "fraction"
    recovery_minimum_die: bool = True
    first_aid_minutes: Annotated[int, Field(ge=1, le=YEAR // MINUTE)] = 60
    recovery_complication: Literal["any", "no-hit"] = "any"
    infection_from_stun: bool = False

    bleeding_saves: Literal["tier", "point"] = "tier"
    daily_healing: Stat = 1
    defense_offset: Stat = 2
    defense_penalty: Stat = 2
    attack_soak: Literal["roll", "absorb", "none"] = "roll"
    damage_soak: Literal["none", "roll", "absorb"] = "none"
    real_dice: bool = True
    sheet_lock: bool = True


SHARED_SETTINGS = ("round_seconds", "odds", "real_dice", "sheet_lock")
