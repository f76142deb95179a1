"""Attacks and wounds."""

from typing import Annotated

from bot.requests.base import PER_GAME, Backstage, MaybeOwnOrGroup, MaybeWeapon, Request, Suggest, Targets, Text
from bot.rules.limits import Modifier, Stat
from bot.rules.resolution.steps import Soak
from bot.rules.sheets.gear import Defense, Range
from bot.rules.words import Location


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
    secret: Backstage = None


class Damage(Request):
    command = "damage"
    target: Targets
    amount: Text
    kind: Annotated[Text | None, Suggest("kind")] = None
    location: Annotated[Location | None, PER_GAME] = None
    soak: Annotated[Soak | None, PER_GAME] = None
    secret: Backstage = None
