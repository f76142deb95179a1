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
    # For a helper or another healer: who, or None for one assumed, and their pool.
    helper: str | None = None
    dice: int = 0


@dataclass(frozen=True)
class CareOdds:
    plain: CareFigures
    edge_before: CareFigures | None = None
    edge_after: CareFigures | None = None
    best: Improvement | None = None


@dataclass(frozen=True)
class AgonyCurve:
    dead_within: dict[int, Chance]
    median: int


@dataclass(frozen=True)
class AgonyOdds:
    now: AgonyCurve
    # None when a patch is already on.
    patched: AgonyCurve | None
    paused: bool
    hazards: bool


@dataclass(frozen=True)
class Timing:
    """How likely something is and, if it happens, after how many seconds: one time in two, and nine in ten."""

    chance: Chance
    median: int | None
    late: int | None


@dataclass(frozen=True)
class RestFigures:
    agony: Chance
    heals: Timing
    wakes: Timing | None
    # What is still open after a year, or when the calculation is cut short.
    unsettled: float


@dataclass(frozen=True)
class RestOdds:
    alone: RestFigures
    cared: RestFigures
    carer: str | None
    carer_dice: int
    hazards: bool


@dataclass(frozen=True)
class WoundOdds:
    save: Chance
    face: int
    # None where the calculation would take too long.
    dead_in_rounds: Chance | None
    dead_in_hour: Chance | None
    dead_in_day: Chance | None
    # Until bleeding reaches the next tier: its name, rounds if moving, seconds if still.
    next_tier: tuple[str, int, int] | None


Prognosis = AgonyOdds | RestOdds | WoundOdds


@dataclass(frozen=True)
class AttackOdds:
    hit: Chance
    # Boxes or wound points that get past the armour, a miss counting as none.
    damage: Fraction
    # That the target can no longer act afterwards.
    down: Chance
