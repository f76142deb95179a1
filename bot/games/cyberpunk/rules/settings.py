"""Cyberpunk's house rules."""

from typing import Literal

from bot.rules.limits import Stat
from bot.rules.settings import SharedSettings


class Settings(SharedSettings):
    bleeding_saves: Literal["tier", "point"] = "tier"
    daily_healing: Stat = 1
