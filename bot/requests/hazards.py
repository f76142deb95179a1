"""/hazard."""

from typing import Annotated

from pydantic import Field

from bot.games.anarchy.rules.runner import Pace
from bot.requests.base import Request, Suggest, Targets, Text, Words
from bot.rules.limits import MAX_DAMAGE, MAX_DICE, Modifier, Power, Stat
from bot.rules.sheets.body import Monitor
from bot.rules.sheets.gear import ElementName

MaterialDice = Annotated[int, Field(ge=3, le=12)]
EffectName = Annotated[Text, Suggest("effect")]


class _AnarchyHazard(Request):
    gm_only = True
    only = "anarchy"


class Element(_AnarchyHazard):
    command = "hazard element"
    target: Targets
    element: ElementName
    power: Power
    protection: Power = 0
    rounds: Power | None = None
    ignition: MaterialDice | None = None
    debris: Annotated[Monitor | None, Words("monitor")] = None


class Temperature(_AnarchyHazard):
    command = "hazard temperature"
    target: Targets
    celsius: Annotated[float, Field(ge=-273, le=10_000)]
    protection: Power = 0


class Ice(_AnarchyHazard):
    command = "hazard ice"
    target: Targets
    power: Power


class Fall(_AnarchyHazard):
    command = "hazard fall"
    target: Targets
    meters: Annotated[float, Field(gt=0, le=MAX_DAMAGE)]
    restrained: bool = False
    modifier: Modifier = 0


class Exhaustion(_AnarchyHazard):
    command = "hazard exhaustion"
    target: Targets
    period: Text


class Run(_AnarchyHazard):
    command = "hazard run"
    target: Targets
    pace: Pace


class Narcojet(_AnarchyHazard):
    command = "hazard narcojet"
    target: Targets
    power: Power


class Device(_AnarchyHazard):
    command = "hazard device"
    ones: Annotated[int, Field(ge=0, le=MAX_DICE)]
    resistance: Stat


class Freeze(_AnarchyHazard):
    command = "hazard freeze"
    dice: MaterialDice
    power: Power


class SetEffect(Request):
    command = "hazard set"
    gm_only = True
    target: Targets
    effect: EffectName
    power: Power | None = None


class Custom(Request):
    command = "hazard custom"
    gm_only = True

    target: Targets
    name: Text
    dice: Modifier = 0
    rounds: Annotated[int, Field(ge=1, le=MAX_DAMAGE)] | None = None


class EndEffect(Request):
    command = "hazard end"
    gm_only = True

    target: Targets
    effect: Annotated[Text, Suggest("ending-effect")]
