"""Exact probabilities for pools of d6."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Self

from bot.rules.rolls import lowest_hit, ones_for_complication


class Die(NamedTuple):
    """In how many equally likely ways one die ends as a hit, a 1, or neither."""

    hit: int
    one: int
    other: int


def _die(edge_before: bool) -> Die:
    lowest = lowest_hit(edge_before)
    return Die(7 - lowest, 1, lowest - 2)


PLAIN = _die(edge_before=False)
EDGE_BEFORE = _die(edge_before=True)
_MISSES = PLAIN.one + PLAIN.other
EDGE_AFTER = Die(PLAIN.hit * (6 + _MISSES), PLAIN.one * _MISSES, PLAIN.other * _MISSES)


class Outcome(NamedTuple):
    hits: int
    complication: bool
    ways: int


@dataclass(frozen=True)
class Chance:
    """Both sides are kept, so that a near certainty never passes for a certainty."""

    yes: Fraction | float
    no: Fraction | float

    @classmethod
    def of(cls, exact: Fraction) -> Self:
        return cls(exact, 1 - exact)

    @property
    def opposite(self) -> "Chance":
        return Chance(self.no, self.yes)


def all_ways(dice: int, die: Die = PLAIN) -> int:
    return int(sum(die) ** dice)


@lru_cache(maxsize=256)
def outcomes(dice: int, die: Die = PLAIN) -> tuple[Outcome, ...]:
    """Each result of a pool, with its number of ways out of `all_ways`."""
    misses = die.one + die.other

    def exactly(count: int, ones: int) -> int:
        return math.comb(count, ones) * int(die.one**ones * die.other ** (count - ones)) if 0 <= ones <= count else 0

    found: list[Outcome] = []
    # `tail` counts the ways for the dice that missed to show at least `ones` 1s. Pascal's rule carries it from one
    # number of hits to the next, where a double sum would take the square of the pool.
    ones, tail = 0, int(misses**dice)
    for hits in range(dice + 1):
        missed = dice - hits
        if hits:
            tail = (tail - die.one * exactly(missed, ones - 1)) // misses
        while ones < ones_for_complication(hits):
            tail -= exactly(missed, ones)
            ones += 1
        placings = math.comb(dice, hits) * int(die.hit**hits)
        found += (Outcome(hits, True, placings * tail), Outcome(hits, False, placings * (misses**missed - tail)))
    return tuple(outcome for outcome in found if outcome.ways)


@lru_cache(maxsize=1024)
def hit_chances(dice: int) -> tuple[float, ...]:
    """The chance of each number of hits, where a float will do."""
    every, ways, chances = all_ways(dice), _MISSES**dice, []
    for hits in range(dice + 1):
        chances.append(ways / every)
        ways = ways * (dice - hits) * PLAIN.hit // ((hits + 1) * _MISSES)
    return tuple(chances)


def at_least(face: int) -> Fraction:
    """The chance that a d6 shows `face` or more."""
    return Fraction(max(0, min(6, 7 - face)), 6)
