"""Dice, wounds and care."""

from typing import Annotated

from pydantic import Field

from bot.requests.base import (
    PER_GAME,
    MaybeAnyone,
    MaybeOwn,
    MaybeOwnOrGroup,
    MaybeTargets,
    MaybeWeapon,
    Patient,
    Request,
    Suggest,
    Targets,
    Text,
)
from bot.rules.limits import Modifier, Stat
from bot.rules.resolution.steps import Location, Soak
from bot.rules.sheets.body import Conditions, Monitor, Supplies
from bot.rules.sheets.gear import Defense, Range


class Roll(Request):
    command = "roll"
    dice: Annotated[Text, Suggest("roll")]
    character: MaybeOwnOrGroup = None
    modifier: Modifier = 0
    threshold: Annotated[int, Field(ge=1, le=9999)] | None = None
    edge: Annotated[bool, PER_GAME] = False
    secret: bool = False
    faces: Text | None = None


class Attack(Request):
    command = "attack"

    target: Targets
    weapon: MaybeWeapon = None
    attacker: MaybeOwnOrGroup = None
    range: Annotated[Range | None, PER_GAME] = None
    defense: Annotated[Defense | None, PER_GAME] = None
    modifier: Modifier = 0
    edge: Annotated[bool, PER_GAME] = False
    location: Annotated[Location | None, PER_GAME] = None
    difficulty: Annotated[Stat | None, PER_GAME] = None
    faces: Text | None = None


class Damage(Request):
    command = "damage"
    target: Targets
    amount: Text
    kind: Annotated[Text | None, Suggest("kind")] = None
    location: Annotated[Location | None, PER_GAME] = None
    soak: Annotated[Soak | None, PER_GAME] = None


class Stabilize(Request):
    command = "stabilize"
    target: Patient
    healer: MaybeOwn = None
    method: Annotated[Text | None, Suggest("method")] = None
    pool: Stat | None = None
    conditions: Annotated[Conditions | None, PER_GAME] = None
    supplies: Supplies = "medkit"
    remote: Annotated[bool, PER_GAME] = False
    uncooperative: Annotated[bool, PER_GAME] = False
    modifier: Modifier = 0


class Heal(Stabilize):
    command = "heal"
    monitor: Annotated[Monitor | None, PER_GAME] = None


class Rest(Request):
    command = "rest"
    lane = "slow"
    duration: Text
    target: MaybeTargets = None
    carer: Annotated[MaybeAnyone, PER_GAME] = None
    improved: Annotated[bool, PER_GAME] = False
    modifier: Annotated[Modifier, PER_GAME] = 0
    force: bool = False


class Status(Request):
    command = "status"
    lane = "read"
    target: MaybeTargets = None
    for_me: Annotated[bool, Field(alias="private")] = False


class Odds(Request):
    command = "odds"
    lane = "read"
    target: Patient
    carer: Annotated[MaybeAnyone, PER_GAME] = None
    attacker: MaybeAnyone = None
    weapon: MaybeWeapon = None
    range: Annotated[Range | None, PER_GAME] = None
