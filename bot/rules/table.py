"""A table's own state: settings, clock and combat."""

from typing import Annotated, Literal

from pydantic import Field, SerializeAsAny, ValidationInfo, field_validator

from bot.rules.limits import MAX_SKIP, MAX_STORED, Count
from bot.rules.models import Mutable
from bot.rules.settings import SharedSettings
from bot.rules.systems import KnownSystem, as_settings, default_system

Language = Literal["en", "fr"]
RoundRolls = Literal["auto", "ask"]


class Combat(Mutable):
    # The journal entry with which it began: 0 in a fight from before format 3.
    began: Count = 0
    acting: int | None = None
    # The journal entry that began this turn, so that one turn's Next button cannot end another.
    turn: Count = 0
    joined: Count = 0
    # Until someone ends a turn, whoever joins takes their place in the order at once.
    opening: bool = True
    # Those who had their turn this round and then left: coming back gives them no second one.
    spent: list[int] = Field(default_factory=list, max_length=1000)
    # Everyone who has been in this fight.
    entered: list[int] = Field(default_factory=list, max_length=2000)
    # T7: this round's delays, in order: a turn's rank, and the rank that it now follows.
    delays: list[tuple[Count, Count]] = Field(default_factory=list, max_length=1000)


class Table(Mutable):
    system: KnownSystem = Field(default_factory=default_system)
    language: Language = "en"
    round_rolls: RoundRolls = "auto"
    # Real seconds before whoever is awaited gets a ping.
    reminder: Annotated[int, Field(ge=1, le=MAX_SKIP)] | None = None
    settings: SerializeAsAny[SharedSettings] = Field(default=SharedSettings(), validate_default=True)
    # The points that the GM holds, by name. One that is absent is at its game's starting value.
    gm_points: dict[Annotated[str, Field(max_length=32)], Count] = Field(default_factory=dict, max_length=8)

    # T1: seconds of game time.
    clock: Annotated[int, Field(ge=0, le=1000 * MAX_STORED)] = 0
    round: Count = 1
    combat: Combat | None = None

    @field_validator("settings", mode="before")
    @classmethod
    def _with_its_games_settings(cls, settings: object, info: ValidationInfo) -> SharedSettings:
        return as_settings(info.data.get("system", default_system()), settings)
