"""A table's own state: its settings, and the clock and combat of each scene."""

from typing import Annotated, Literal

from pydantic import Field, SerializeAsAny, ValidationInfo, field_validator

from bot.rules.limits import MAX_NAME, MAX_SKIP, MAX_STORED, Count
from bot.rules.models import Mutable
from bot.rules.settings import SharedSettings
from bot.rules.sheets.body import Conditions
from bot.rules.systems import KnownSystem, as_settings, default_system

Language = Literal["en", "fr"]
RoundRolls = Literal["auto", "ask"]
Door = Literal["auto", "open", "closed"]
Side = Literal["party", "foes"]
# Seconds of game time (T1).
Clock = Annotated[int, Field(ge=0, le=1000 * MAX_STORED)]
# As text, since JSON readers round large numbers.
ChannelId = Annotated[str, Field(pattern=r"^-?[0-9]{1,19}$")]

FIRST_SCENE, FIRST_SCENE_NAME = 0, "main"
# The fields that each scene has of its own.
TIMELINE = ("clock", "round", "combat", "conditions")


class Combat(Mutable):
    # The first journal entry by which a GM added a fighter. That GM gets the fight's pings.
    gm_entry: Count = 0
    acting: int | None = None
    # The journal entry that began this turn, so that one turn's Next button cannot end another.
    turn: Count = 0
    joined: Count = 0
    # True until the first turn ends. Meanwhile whoever joins still acts in this round.
    opening: bool = True
    # The fighters who had their turn this round and then left: coming back gives them no second one.
    spent: list[int] = Field(default_factory=list, max_length=1000)
    # Everyone who has been in this fight.
    entered: list[int] = Field(default_factory=list, max_length=2000)
    # This round's delays, in order: a turn's rank, and the rank that it now follows (T7).
    delays: list[tuple[Count, Count]] = Field(default_factory=list, max_length=1000)
    # In a fight by sides: the side that acts first in this round, and the one that is acting (T14).
    leads: Side | None = None
    phase: Side | None = None


class Scene(Mutable):
    """A part of the table that plays by itself, in one channel or thread (T16)."""

    id: Count
    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
    # None until it is attached to one.
    channel: ChannelId | None = None
    clock: Clock = 0
    round: Count = 1
    combat: Combat | None = None
    # The conditions of care last picked in a menu. A fight that starts forgets them.
    conditions: Conditions | None = None


class Table(Mutable):
    """A table's settings.

    Its `TIMELINE` fields are the first scene's when stored, and the command's scene's in play.
    """

    system: KnownSystem = Field(default_factory=default_system)
    language: Language = "en"
    round_rolls: RoundRolls = "auto"
    # Real seconds before whoever is awaited gets a ping.
    reminder: Annotated[int, Field(ge=1, le=MAX_SKIP)] | None = None
    settings: SerializeAsAny[SharedSettings] = Field(default=SharedSettings(), validate_default=True)
    # The points that the GM holds, by name. One that is absent is at its game's starting value.
    gm_points: dict[Annotated[str, Field(max_length=32)], Count] = Field(default_factory=dict, max_length=8)
    door: Door = "auto"
    # The table has had a fight, or a wound to a player character, which closes an "auto" door.
    played: bool = False

    clock: Clock = 0
    round: Count = 1
    combat: Combat | None = None
    conditions: Conditions | None = None

    @property
    def door_is_open(self) -> bool:
        """Whether anyone may play without being admitted by the GM (T18)."""
        return self.door == "open" or (self.door == "auto" and not self.played)

    @field_validator("settings", mode="before")
    @classmethod
    def _with_its_games_settings(cls, settings: object, info: ValidationInfo) -> SharedSettings:
        return as_settings(info.data.get("system", default_system()), settings)


def copy_timeline(source: Table | Scene, onto: Table | Scene) -> None:
    for name in TIMELINE:
        # A command does this at every step, and setting a model's field costs far more than reading it.
        if (value := getattr(source, name)) is not getattr(onto, name):
            setattr(onto, name, value)


def first_scene(table: Table) -> Scene:
    return Scene(id=FIRST_SCENE, name=FIRST_SCENE_NAME, **{name: getattr(table, name) for name in TIMELINE})
