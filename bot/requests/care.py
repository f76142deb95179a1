"""Care, rest, and how a character is doing."""

from typing import Annotated

from pydantic import Field

from bot.requests.base import (
    PER_GAME,
    MaybeAnyone,
    MaybeOwn,
    MaybeTargets,
    MaybeWeapon,
    Patient,
    Request,
    Suggest,
    Text,
)
from bot.rules.limits import Modifier, Stat
from bot.rules.sheets.body import Conditions, Supplies
from bot.rules.sheets.gear import Range
from bot.rules.words import Monitor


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
    # Without it, the reply is the downtime card.
    duration: Text | None = None
    target: MaybeTargets = None
    carer: Annotated[MaybeAnyone, PER_GAME] = None
    improved: Annotated[bool, PER_GAME] = False
    modifier: Annotated[Modifier, PER_GAME] = 0
    force: bool = False


class Downtime(Rest):
    """What a player asks for with the downtime card's Go."""

    variant = "downtime"


class Status(Request):
    command = "status"
    lane = "read"
    target: MaybeTargets = None
    for_me: Annotated[bool, Field(alias="private")] = False


class Odds(Request):
    command = "odds"
    lane = "read"
    target: MaybeAnyone = None
    carer: Annotated[MaybeAnyone, PER_GAME] = None
    attacker: MaybeAnyone = None
    weapon: MaybeWeapon = None
    range: Annotated[Range | None, PER_GAME] = None
