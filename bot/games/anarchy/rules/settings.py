"""Anarchy's house rules."""

from typing import Annotated, Literal

from pydantic import Field

from bot.rules.limits import MINUTE, YEAR, Stat
from bot.rules.settings import SharedSettings


class Settings(SharedSettings):
    modifier_cap: Stat = 0
    essence_penalty: Literal["fraction", "bands"] = "fraction"
    recovery_minimum_die: bool = True
    first_aid_minutes: Annotated[int, Field(ge=1, le=YEAR // MINUTE)] = 60
    recovery_complication: Literal["any", "no-hit"] = "any"
    infection_from_stun: bool = False
    defense_offset: Stat = 2
    defense_penalty: Stat = 2
    attack_soak: Literal["roll", "absorb", "none"] = "roll"
    damage_soak: Literal["none", "roll", "absorb"] = "none"
    drain: Literal["off", "ones"] = "off"
