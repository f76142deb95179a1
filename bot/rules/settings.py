"""The rules a table may change with /gm rule."""

from typing import Annotated, Literal

from pydantic import Field

from bot.rules.limits import HOUR, MINUTE, YEAR, Stat
from bot.rules.models import Frozen

SystemName = Literal["anarchy", "cyberpunk"]


class Settings(Frozen):
    round_seconds: Annotated[int, Field(ge=1, le=HOUR)] = 3
    odds: bool = True

    modifier_cap: Stat = 0
    essence_penalty: Literal["fraction", "bands"] = "fraction"
    recovery_minimum_die: bool = True
    first_aid_minutes: Annotated[int, Field(ge=1, le=YEAR // MINUTE)] = 60
    recovery_complication: Literal["any", "no-hit"] = "any"
    infection_from_stun: bool = False

    bleeding_saves: Literal["tier", "point"] = "tier"
    daily_healing: Stat = 1
    defense_offset: Stat = 2
    defense_penalty: Stat = 2
    attack_soak: Literal["roll", "absorb", "none"] = "roll"
    damage_soak: Literal["none", "roll", "absorb"] = "none"
    real_dice: bool = True
    sheet_lock: bool = True


SHARED_SETTINGS = ("round_seconds", "odds", "real_dice", "sheet_lock")
