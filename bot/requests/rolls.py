"""Dice and tests."""

from typing import Annotated

from pydantic import Field

from bot.requests.base import (
    PER_GAME,
    MaybeOwnOrGroup,
    Request,
    Suggest,
    Text,
)
from bot.rules.limits import Modifier


class Roll(Request):
    command = "roll"
    dice: Annotated[Text, Suggest("roll")]
    character: MaybeOwnOrGroup = None
    modifier: Modifier = 0
    threshold: Annotated[int, Field(ge=1, le=9999)] | None = None
    edge: Annotated[bool, PER_GAME] = False
    secret: bool = False
    faces: Text | None = None
