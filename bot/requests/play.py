"""Dice, wounds and care."""

from typing import Annotated

from pydantic import Field

from bot.games.anarchy.rules.monitors import Mendable
from bot.games.anarchy.rules.patches import PatchKind
from bot.requests.base import (
    ANARCHY,
    CYBERPUNK,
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
    Words,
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
    edge: Annotated[bool, ANARCHY] = False
    secret: bool = False
    faces: Text | None = None


class Attack(Request):
    command = "attack"

    target: Targets
    weapon: MaybeWeapon = None
    attacker: MaybeOwnOrGroup = None
    range: Annotated[Range | None, ANARCHY] = None
    defense: Annotated[Defense | None, ANARCHY] = None
    modifier: Modifier = 0
    edge: Annotated[bool, ANARCHY] = False
    location: Annotated[Location | None, CYBERPUNK] = None
    difficulty: Annotated[Stat | None, CYBERPUNK] = None
    faces: Text | None = None


class Damage(Request):
    command = "damage"
    target: Targets
    amount: Text
    kind: Annotated[Text | None, Suggest("kind")] = None
    location: Annotated[Location | None, CYBERPUNK] = None
    soak: Annotated[Soak | None, ANARCHY] = None


class Stabilize(Request):
    command = "stabilize"
    target: Patient
    healer: MaybeOwn = None
    method: Annotated[Text | None, Suggest("method")] = None
    pool: Stat | None = None
    conditions: Annotated[Conditions | None, ANARCHY] = None
    supplies: Supplies = "medkit"
    remote: Annotated[bool, ANARCHY] = False
    uncooperative: Annotated[bool, ANARCHY] = False
    modifier: Modifier = 0


class Heal(Stabilize):
    command = "heal"
    monitor: Annotated[Monitor | None, ANARCHY] = None


class Assist(Request):
    command = "assist"
    only = "anarchy"
    target: Patient
    helper: MaybeOwn = None
    method: Annotated[Text | None, Suggest("help")] = None
    pool: Stat | None = None
    remote: bool = False
    edge: bool = False


class Rest(Request):
    command = "rest"
    lane = "slow"
    duration: Text
    target: MaybeTargets = None
    carer: Annotated[MaybeAnyone, ANARCHY] = None
    improved: Annotated[bool, ANARCHY] = False
    modifier: Annotated[Modifier, ANARCHY] = 0
    force: bool = False


class Patch(Request):
    command = "patch"
    only = "anarchy"
    target: Targets
    kind: Annotated[PatchKind, Words("patch")]


class SpendAnarchy(Request):
    command = "anarchy"
    only = "anarchy"
    character: MaybeOwn = None
    heal: Annotated[Mendable | None, Words("monitor")] = None
    target: MaybeAnyone = None


class Save(Request):
    command = "save"
    only = "cyberpunk"
    character: MaybeOwn = None
    modifier: Modifier = 0
    faces: Text | None = None


class Still(Request):
    command = "still"
    only = "cyberpunk"
    character: MaybeOwn = None
    moving: bool = False


class Status(Request):
    command = "status"
    lane = "read"
    target: MaybeTargets = None
    for_me: Annotated[bool, Field(alias="private")] = False


class Odds(Request):
    command = "odds"
    lane = "read"
    target: Patient
    carer: Annotated[MaybeAnyone, ANARCHY] = None
    attacker: MaybeAnyone = None
    weapon: MaybeWeapon = None
    range: Annotated[Range | None, ANARCHY] = None
