"""The figures that a prognosis is made of."""

from dataclasses import dataclass
from fractions import Fraction

from bot.rules.dice.chance import Chance

HORIZONS = (5, 10, 20)


class NoDice:
    """For playing the real rules on a copy, where they roll nothing."""

    def roll(self, count: int, sides: int = 6) -> list[int]:
        raise AssertionError("a prognosis rolls nothing")


@dataclass(frozen=True)
class CareFigures:
    success: Chance
    healed: Fraction
    complication: Chance | None = None
    # None for a patient who is awake.
    wakes: Chance | None = None


@dataclass(frozen=True)
class Improvement:
    change: str
    success: Chance
    healed: float
    # The suggested helper or healer, or None for an assumed one. `dice` is their pool.
    helper: str | None = None
    dice: int = 0


@dataclass(frozen=True)
class CareOdds:
    plain: CareFigures
    edge_before: CareFigures | None = None
    edge_after: CareFigures | None = None
    best: Improvement | None = None


@dataclass(frozen=True)
class AttackOdds:
    hit: Chance
    # Boxes or wound points that get past the armour, a miss counting as none.
    damage: Fraction
    # The chance that the target can no longer act afterwards.
    down: Chance
    # For a blow that cannot wound but may cost the target dice, the chance that it does.
    hinders: Chance | None = None
