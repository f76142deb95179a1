"""Units of game time, and the bounds on what a table may ask for."""

from typing import Annotated

from pydantic import Field

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 365 * DAY

MAX_DICE = 100
MAX_SIDES = 1000
MAX_DAMAGE = 1000
MAX_NAME = 64
MAX_STAT = 99
MAX_EXPRESSION = 200
MAX_ADDRESS = 1000
MAX_GROUP = 50
MAX_CHARACTERS = 1000
MAX_TYPES = 500
MAX_ENCOUNTERS = 100
MAX_HELPERS = 20
MAX_SCENES = 50
# How many may wait at one time: strangers for the GM to admit them, and one player's requests to the GM.
MAX_NEWCOMERS = 25
MAX_REQUESTS = 5
MAX_SKIP = YEAR
MAX_FILE_BYTES = 5 * 2**20
MAX_COUNT = 10**9
# Far above what an import may bring, so that play never gets there. Journal entries have numbers of 14 digits.
MAX_STORED = 10**15

Stat = Annotated[int, Field(ge=0, le=MAX_STAT)]
PositiveStat = Annotated[int, Field(ge=1, le=MAX_STAT)]
Modifier = Annotated[int, Field(ge=-MAX_STAT, le=MAX_STAT)]
Power = Annotated[int, Field(ge=0, le=MAX_DAMAGE)]
Count = Annotated[int, Field(ge=0, le=MAX_STORED)]
# A timer that has just run out is at or below zero until its effect is played.
Seconds = Annotated[int, Field(ge=-HOUR, le=MAX_COUNT)]
