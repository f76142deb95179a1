"""The two systems, by name."""

from typing import Annotated, Any

from pydantic import Field

from bot.rules.anarchy.care import Assist
from bot.rules.anarchy.elements import Exposure, Ice
from bot.rules.anarchy.hazards import Fall, StartRun
from bot.rules.anarchy.runner import Runner
from bot.rules.anarchy.system import ANARCHY
from bot.rules.cyberpunk.punk import Punk
from bot.rules.cyberpunk.system import CYBERPUNK
from bot.rules.settings import SystemName
from bot.rules.steps import Action, CareRoll, Hit, OwedRoll, Upkeep
from bot.rules.strike import Strike
from bot.rules.system import System

SYSTEMS: dict[SystemName, System[Any]] = {"anarchy": ANARCHY, "cyberpunk": CYBERPUNK}

AnyBody = Annotated[Runner | Punk, Field(discriminator="system")]
Step = Annotated[
    Action | Hit | Upkeep | OwedRoll | CareRoll | Assist | Exposure | Ice | Fall | StartRun | Strike,
    Field(discriminator="step"),
]
