"""What can be played on one character. A step is data, so that it can be played again when a point is spent."""

from typing import ClassVar, Literal

from bot.rules.dice.rolls import Terms
from bot.rules.limits import Count, Modifier, Power
from bot.rules.models import Frozen

DamageKind = Literal["physical", "stun", "choke"]
Limb = Literal["left-arm", "right-arm", "left-leg", "right-leg"]
Location = Literal["head", "torso", Limb]
Soak = Literal["roll", "absorb", "none"]


class Step(Frozen):
    # Whether it only lends dice to a later roll. Each helper then keeps their own Edge offer.
    assists: ClassVar[bool] = False

    # The key under which it is stored.
    step: str


class Hit(Step):
    step: Literal["hit"] = "hit"
    amount: Power
    kind: DamageKind = "physical"
    location: Location | None = None
    soak: Soak | None = None


class Repose(Frozen):
    """How a character is resting."""

    improved: bool = False
    modifier: Modifier = 0
    carer: int | None = None
    carer_pool: Terms = ()


class Upkeep(Step):
    """Time passes for a character. Nothing falls due before its last second."""

    step: Literal["upkeep"] = "upkeep"
    seconds: Count
    round_end: bool = False
    repose: Repose | None = None


class OwedRoll(Step):
    """The round-end roll that was left to the player."""

    step: Literal["owed"] = "owed"
    edge: bool = False


class Action(Step):
    """A plain test, with no effect but its result."""

    step: Literal["action"] = "action"
    terms: Terms
    difficulty: Terms = ()
    threshold: int | None = None
    secret: bool = False
    edge: bool = False


class CareRoll(Step):
    """The roll that closes the patient's care card."""

    step: Literal["care"] = "care"
    terms: Terms
    difficulty: Terms = ()
    edge: bool = False
