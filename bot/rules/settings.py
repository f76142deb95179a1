"""The settings that every game has. Each game adds its own in a subclass, and /gm rule changes them."""

from typing import Annotated, Literal

from pydantic import Field

from bot.rules.limits import HOUR
from bot.rules.models import Frozen

# A game's key, which is the name of its folder.
SystemName = str


class SharedSettings(Frozen):
    round_seconds: Annotated[int, Field(ge=1, le=HOUR)] = 3
    odds: bool = True
    real_dice: bool = True
    sheet_lock: bool = True
    quick_turns: bool = False
    turn_order: Literal["initiative", "sides"] = "initiative"


SHARED_SETTINGS = tuple(SharedSettings.model_fields)


def own_settings(model: type[SharedSettings]) -> tuple[str, ...]:
    return tuple(name for name in model.model_fields if name not in SHARED_SETTINGS)
