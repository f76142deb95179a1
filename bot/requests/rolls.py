"""Dice and tests."""

from typing import Annotated

from pydantic import Field

from bot.parsing.rolls.roll_words import MAX_THRESHOLD
from bot.requests.base import PER_GAME, MaybeAnyone, MaybeOwnOrGroup, MaybeTargets, Own, Request, Suggest, Text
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
