"""One attack on one target, as a step."""

from typing import Literal

from bot.rules.dice.expressions import Expression
from bot.rules.dice.rolls import Terms
from bot.rules.resolution.steps import Step
from bot.rules.sheets.gear import Defense, Weapon
from bot.rules.words import ElementName, Location


class Strike(Step):
    step: Literal["strike"] = "strike"
    attacker: int | None = None
    weapon: Weapon
    terms: Terms
    # The attacker's Strength is already included.
    damage: Expression
    edge: bool = False

    defense: Defense = "none"
    defense_edge: bool = False

    difficulty: Terms = ()
    # Where the blow goes if the Aim test succeeds (C23).
    location: Location | None = None
    aim: Terms = ()
    aim_difficulty: Terms = ()

    @property
    def element(self) -> ElementName | None:
        return self.weapon.element

    @property
    def own_rolls(self) -> int:
        """How many tests the attacker makes."""
        return 1 + bool(self.aim)
