"""What can be played on one character. A step is data, so that it can be played again when a point is spent."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from bot.rules.dice.rolls import Roll, Terms
from bot.rules.limits import MAX_HELPERS, Count, Modifier, Power
from bot.rules.models import Frozen
from bot.rules.words import PLAIN_DAMAGE, DamageKind, Location

Soak = Literal["roll", "absorb", "none"]
# What a test is called, as `bot.rules.dice.subjects` writes it.
Subject = Annotated[str, Field(max_length=4000)]
# As a roller: someone with no sheet, or who is no longer at the table.
NOBODY = 0


class Step(Frozen):
    # Whether it only lends dice to a later roll, so that several helpers' offers can stand together.
    assists: ClassVar[bool] = False

    # The key under which it is stored.
    step: str

    def roller(self, rolls: Sequence[Roll], place: int) -> int | None:
        """Who made one of its rolls, if the step names someone else for it."""
        return None


class Hit(Step):
    step: Literal["hit"] = "hit"
    amount: Power
    kind: DamageKind = PLAIN_DAMAGE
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


class Opposition(Frozen):
    """What a test is rolled against: a character's own test, or plain dice."""

    terms: Terms
    roller: int | None = None
    subject: Subject = ""
    # Whether equal results leave the test with no verdict.
    ties: bool = False


class Assistance(Frozen):
    """A helper's test, made before the one that it helps."""

    terms: Terms
    difficulty: Terms = ()
    roller: int = NOBODY


class Action(Step):
    """A plain test, with no effect but its result."""

    step: Literal["action"] = "action"
    terms: Terms
    difficulty: Terms = ()
    threshold: int | None = None
    secret: bool = False
    edge: bool = False
    subject: Subject = ""
    # How many of the first terms are the test itself. The others are modifiers.
    base: Count = 0
    helpers: Annotated[tuple[Assistance, ...], Field(max_length=MAX_HELPERS)] = ()
    opposition: Opposition | None = None
    # The journal entry of the called test that it answers, whose opposition has been rolled already (T15).
    call: Count | None = None

    def roller(self, rolls: Sequence[Roll], place: int) -> int | None:
        if place < len(self.helpers):
            return self.helpers[place].roller
        return self.opposition.roller or NOBODY if self.opposition and rolls[place].test != "action" else None


class Backlash(Step):
    """What a roll costs whoever made it. It follows the step of that roll, and changes if the roll does."""

    step: Literal["backlash"] = "backlash"
    power: Count


class CareRoll(Step):
    """The roll that closes the patient's care card."""

    step: Literal["care"] = "care"
    terms: Terms
    difficulty: Terms = ()
    edge: bool = False
