"""Dice and tests."""

from typing import Annotated

from pydantic import Field

from bot.parsing.rolls.roll_words import MAX_THRESHOLD
from bot.requests.base import PER_GAME, MaybeAnyone, MaybeOwnOrGroup, MaybeTargets, Own, Request, Suggest, Text
from bot.requests.controls import Control, Entry, Subject, Values
from bot.rules.limits import Modifier

Threshold = Annotated[int, Field(ge=1, le=MAX_THRESHOLD)]
MaybeRoll = Annotated[Text | None, Suggest("roll")]


class Roll(Request):
    command = "roll"
    dice: Annotated[Text, Suggest("roll")]
    character: MaybeOwnOrGroup = None
    modifier: Modifier = 0
    threshold: Threshold | None = None
    edge: Annotated[bool, PER_GAME] = False
    secret: bool = False
    faces: Text | None = None
    against: MaybeAnyone = None
    opposing: MaybeRoll = None
    helpers: MaybeTargets = None


class CallTest(Request):
    command = "test"
    help_page = "fight"
    gm_only = True
    dice: Annotated[Text, Suggest("roll")]
    target: MaybeTargets = None
    against: MaybeAnyone = None
    opposing: MaybeRoll = None
    threshold: Threshold | None = None
    modifier: Modifier = 0
    secret: bool = False


class SaveRoll(Request):
    command = "character roll"
    private = True
    name: Own
    label: Text
    dice: MaybeRoll = None


class Again(Control):
    command = "press again"

    source: Entry


class OnCall(Control):
    call: Entry
    # One of those called: each of them knows who the others are.
    called: Subject


class AnswerCall(OnCall):
    command = "press test"


class AnswerCallWithEdge(AnswerCall):
    command = "press test-edge"
    needs = "edge"


class AnswerCallByHand(AnswerCall):
    command = "press test-faces"

    faces: Values = ()


class FinishCall(OnCall):
    command = "press finish"
    gm_only = True


class CallDetails(OnCall):
    command = "press test-details"
    private = True
    lane = "read"
    detailed = True
