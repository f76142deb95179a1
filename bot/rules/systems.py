"""The two systems, by name."""

from typing import Annotated, Any

from pydantic import Field

from bot.games.anarchy.rules.care import Assist
from bot.games.anarchy.rules.elements import Exposure, Ice
from bot.games.anarchy.rules.hazards import Fall, StartRun
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.system import ANARCHY
from bot.games.cyberpunk.rules.punk import Punk
from bot.games.cyberpunk.rules.system import CYBERPUNK
from bot.rules.combat.strike import Strike
from bot.rules.resolution.steps import Action, CareRoll, Hit, OwedRoll, Upkeep
from bot.rules.settings import SystemName
from bot.rules.system import System

SYSTEMS: dict[SystemName, System[Any]] = {"anarchy": ANARCHY, "cyberpunk": CYBERPUNK}

AnyBody = Annotated[Runner | Punk, Field(discriminator="system")]
Step = Annotated[
    Action | Hit | Upkeep | OwedRoll | CareRoll | Assist | Exposure | Ice | Fall | StartRun | Strike,
    Field(discriminator="step"),
]
