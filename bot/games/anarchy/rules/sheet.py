"""An Anarchy sheet, of a person or of a machine."""

from typing import Annotated, Any, ClassVar, get_args

from pydantic import Field, ValidationInfo, field_validator, model_validator
from pydantic_core import PydanticKnownError

from bot.games.anarchy.rules.words import Attribute
from bot.rules.limits import PositiveStat, Stat
from bot.rules.sheets.gear import Equipped

AnarchyPoints = Annotated[int, Field(ge=0, le=5)]


def half_up(value: int) -> int:
    return (value + 1) // 2


def monitor_size(attribute: int) -> int:
    """The boxes of a monitor, from the attribute that it depends on (A6)."""
    return 8 + half_up(attribute)


class Sheet(Equipped):
    RATED_BY_STAT: ClassVar = ("biotech", "sorcery", "athletics", "acrobatics")
    GOES_UNSAID: ClassVar = ("essence",)

    # Only a machine has these two, and only a machine has no Strength and no Willpower (A59).
    autopilot: Stat = 0
    mobility: Stat = 0
    strength: Stat
    willpower: Stat
    agility: Stat = 3
    logic: Stat = 3
    charisma: Stat = 3
    edge: Stat = 0
    armor: Stat = 0
    biotech: Stat = 0
    sorcery: Stat = 0
    athletics: Stat = 0
    acrobatics: Stat = 0
    autodoc: Stat = 0
    essence: Annotated[float, Field(ge=0, le=6)] = 6
    anarchy: AnarchyPoints = 3
    natural_strength: PositiveStat | None = None
    natural_willpower: PositiveStat | None = None
    physical_max: PositiveStat | None = None
    stun_max: PositiveStat | None = None
    awakened: bool = False
    technomancer: bool = False
    cybertech: bool = False
    nonconductive: bool = False
    metallic: bool = False
    antiflash: bool = False
    ignore_wounds: Stat = 0
    damage_reduction: Stat = 0
    immunity: Stat = 0

    @model_validator(mode="before")
    @classmethod
    def _machine_or_person(cls, stats: Any) -> Any:
        """An autopilot with no Strength or Willpower makes a machine (A59). With either, it is an autodoc's rating."""
        if not (isinstance(stats, dict) and stats.get("autopilot")):
            return stats
        if stats.get("strength") or stats.get("willpower"):
            return {**stats, "autopilot": 0, "autodoc": stats["autopilot"]}
        return {**dict.fromkeys((*get_args(Attribute), "anarchy"), 0), **stats}

    @field_validator("strength", "willpower")
    @classmethod
    def _one_at_least(cls, value: int, info: ValidationInfo) -> int:
        if not (value or info.data.get("autopilot")):
            raise PydanticKnownError("greater_than_equal", {"ge": 1})
        return value

    @field_validator("natural_strength", "natural_willpower")
    @classmethod
    def _never_above(cls, natural: int | None, info: ValidationInfo) -> int | None:
        """Drops a natural rating that is above the attribute, which then has no augmentation left."""
        current = info.data.get(str(info.field_name).removeprefix("natural_"), 0)
        return None if natural and natural > current else natural

    @property
    def is_machine(self) -> bool:
        return bool(self.autopilot)

    @property
    def insulated(self) -> bool:
        """Whether its armour is any help against electricity."""
        return self.nonconductive and not self.metallic

    @property
    def lacks(self) -> tuple[str, ...]:
        return tuple(one for one in (*get_args(Attribute), "anarchy") if self.is_machine and not getattr(self, one))
