"""/hazard."""

from typing import Annotated

from pydantic import Field

from bot.requests.base import Backstage, Request, Suggest, Targets, Text
from bot.rules.limits import MAX_DAMAGE, Modifier, Power
from bot.rules.sheets.body import Scope

EffectName = Annotated[Text, Suggest("effect")]


class SetEffect(Request):
    command = "hazard set"
    gm_only = True
    target: Targets
    effect: EffectName
    power: Power | None = None
    secret: Backstage = None


class Custom(Request):
    command = "hazard custom"

    target: Targets
    name: Text
    dice: Modifier = 0
    rounds: Annotated[int, Field(ge=1, le=MAX_DAMAGE)] | None = None
    on: Scope = "all"
    secret: Backstage = None


class EndEffect(Request):
    command = "hazard end"
    gm_only = True

    target: Targets
    effect: Annotated[Text, Suggest("ending-effect")]
    secret: Backstage = None
