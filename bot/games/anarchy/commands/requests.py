"""The commands and the button that only Anarchy has."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.games.anarchy.rules.healing.patches import PatchKind
from bot.games.anarchy.rules.monitors import Mendable
from bot.games.anarchy.rules.runner import Pace
from bot.games.anarchy.rules.words import ElementName, Monitor
from bot.requests.base import (
    Backstage,
    MaybeAnyone,
    MaybeOwn,
    MaybeTargets,
    Patient,
    Request,
    Suggest,
    Targets,
    Text,
    Words,
)
from bot.requests.controls.wounds import OnCare
from bot.rules.limits import MAX_DAMAGE, MAX_DICE, Modifier, Power, Stat
from bot.rules.refusal import Refusal

MaterialDice = Annotated[int, Field(ge=3, le=12)]


class _Hazard(Request):
    gm_only = True
    only = "anarchy"


class Element(_Hazard):
    command = "hazard element"
    target: Targets
    element: ElementName
    power: Power
    protection: Power = 0
    rounds: Power | None = None
    ignition: MaterialDice | None = None
    debris: Annotated[Monitor | None, Words("monitor")] = None
    secret: Backstage = None


class Temperature(_Hazard):
    command = "hazard temperature"
    target: Targets
    celsius: Annotated[float, Field(ge=-273, le=10_000)]
    protection: Power = 0
    secret: Backstage = None


class Ice(_Hazard):
    command = "hazard ice"
    target: Targets
    power: Power
    secret: Backstage = None


class Fall(_Hazard):
    command = "hazard fall"
    target: Targets
    meters: Annotated[float, Field(gt=0, le=MAX_DAMAGE)]
    restrained: bool = False
    modifier: Modifier = 0
    secret: Backstage = None


class Exhaustion(_Hazard):
    command = "hazard exhaustion"
    target: Targets
    period: Text
    secret: Backstage = None


class Run(_Hazard):
    command = "hazard run"
    target: Targets
    pace: Pace
    secret: Backstage = None


class Narcojet(_Hazard):
    command = "hazard narcojet"
    target: Targets
    power: Power
    secret: Backstage = None


class Device(_Hazard):
    command = "hazard device"
    ones: Annotated[int, Field(ge=0, le=MAX_DICE)]
    resistance: Stat | None = None
    target: MaybeTargets = None
    secret: Backstage = None

    @model_validator(mode="after")
    def _names_what_it_needs(self) -> Self:
        if self.target is None and (self.secret or self.resistance is None):
            raise Refusal("missing-option", field=("option", "target" if self.secret else "resistance"))
        return self


class Freeze(_Hazard):
    command = "hazard freeze"
    dice: MaterialDice
    power: Power


class Assist(Request):
    command = "assist"
    help_page = "care"
    only = "anarchy"
    target: Patient
    helper: MaybeOwn = None
    method: Annotated[Text | None, Suggest("help")] = None
    pool: Stat | None = None
    remote: bool = False
    edge: bool = False


class Patch(Request):
    command = "patch"
    help_page = "care"
    only = "anarchy"
    target: Targets
    kind: Annotated[PatchKind, Words("patch")]


class SpendAnarchy(Request):
    command = "anarchy"
    help_page = "fight"
    only = "anarchy"
    character: MaybeOwn = None
    heal: Annotated[Mendable | None, Words("monitor")] = None
    target: MaybeAnyone = None
    use: Literal["boost", "interrupt", "story"] | None = None
    gm: bool = False


class JoinCare(OnCare):
    command = "press assist"
    only = "anarchy"
