"""Exact probabilities for pools of d6."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple, Self, TypeVar

from bot.rules.dice.expressions import Expression
from bot.rules.dice.rolls import lowest_hit, ones_for_complication

Weight = TypeVar("Weight", int, float)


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


class PoolResult(NamedTuple):
    hits: int
    complication: bool
    ways: int


@dataclass(frozen=True)
class Chance:
    """A probability and its complement. Both are kept, so that rounding never turns a near certainty into one."""

    yes: Fraction | float
    no: Fraction | float

    @classmethod
    def of(cls, exact: Fraction) -> Self:
        return cls(exact, 1 - exact)

    @property
    def opposite(self) -> "Chance":
        return Chance(self.no, self.yes)


def all_ways(dice: int, die: Die = PLAIN, rerolls: int = 0) -> int:
    return int(sum(die) ** dice * 6**rerolls)


@lru_cache(maxsize=256)
def outcomes(dice: int, die: Die = PLAIN, rerolls: int = 0) -> tuple[PoolResult, ...]:
    """Each result of a pool, with its number of ways out of `all_ways`. `rerolls` are an amp's (A45)."""
    if not rerolls:
        return _judged([math.comb(dice, hits) * die.hit**hits for hits in range(dice + 1)], die)
    found: Counter[tuple[int, bool]] = Counter()
    if die == EDGE_AFTER:
        for hits, complication, ways in _judged(_amped_then_rerolled(dice, rerolls), PLAIN):
            found[hits, complication] += ways
        # When the amp leaves no miss, Edge has nothing to reroll and a complication stands.
        for hits, complication, ways in outcomes(dice, PLAIN, rerolls):
            if complication and hits == dice:
                found[hits, True] += ways * 6**dice
                found[hits, False] -= ways * 6**dice
    else:
        for hits, complication, ways in outcomes(dice, die):
            again = min(rerolls, dice - hits)
            for more, _, further in outcomes(again, die):
                found[hits + more, complication] += ways * further * 6 ** (rerolls - again)
    return tuple(PoolResult(*result, ways) for result, ways in found.items() if ways)


def _judged(placings: list[int], die: Die) -> tuple[PoolResult, ...]:
    """Splits the ways to get each number of hits by whether the missed dice make a complication."""
    dice, misses = len(placings) - 1, die.one + die.other

    def exactly(count: int, ones: int) -> int:
        return math.comb(count, ones) * int(die.one**ones * die.other ** (count - ones)) if 0 <= ones <= count else 0

    found: list[PoolResult] = []
    # `tail` counts the ways for the dice that missed to show at least `ones` 1s. Pascal's rule carries it from one
    # number of hits to the next, where a double sum would take the square of the pool.
    ones, tail = 0, int(misses**dice)
    for hits, ways in enumerate(placings):
        missed = dice - hits
        if hits:
            tail = (tail - die.one * exactly(missed, ones - 1)) // misses
        while ones < ones_for_complication(hits):
            tail -= exactly(missed, ones)
            ones += 1
        found += (PoolResult(hits, True, ways * tail), PoolResult(hits, False, ways * (misses**missed - tail)))
    return tuple(outcome for outcome in found if outcome.ways)


def _amped_then_rerolled(dice: int, rerolls: int) -> list[int]:
    """The ways to get each number of hits when an amp rerolls some misses, and Edge then all that are left.

    They are the coefficients of a polynomial in the hits. A first miss counts as one more throw, or as two if the amp
    takes it, so each reroll trades the factor `once` for `twice`, wherever there is still a miss for it to take.
    """
    once, twice = [1, PLAIN.hit], [_MISSES, EDGE_AFTER.hit]
    left = [math.comb(dice, hits) * EDGE_AFTER.hit**hits * _MISSES ** (dice - hits) for hits in range(dice + 1)]
    done, taken = [0] * (dice + 1), [1]
    for missed in range(min(rerolls, dice + 1)):
        first = math.comb(dice, missed) * (6 * PLAIN.hit) ** (dice - missed) * _MISSES**missed
        for hits, ways in enumerate(taken, dice - missed):
            left[hits] -= first * ways
            done[hits] += first * ways * 6 ** (rerolls - missed)
        quotient = list(accumulate(left[:-1], lambda below, ways: ways - once[1] * below))
        left, taken = convolve(quotient, twice), convolve(taken, twice)
    return [one + other for one, other in zip(left, done, strict=True)]


def convolve(one: Sequence[int], other: Sequence[int]) -> list[int]:
    """The ways to get each sum of two independent counts."""
    backwards, last = other[::-1], len(other) - 1
    return [
        sum(map(mul, one[max(0, total - last) : total + 1], backwards[max(0, last - total) :]))
        for total in range(len(one) + last)
    ]


def hit_ways(dice: int, rerolls: int = 0) -> list[int]:
    """The ways to get each number of hits, where 1s do not matter. Only their proportions mean anything."""
    common = math.gcd(PLAIN.hit, _MISSES)
    hit, miss = PLAIN.hit // common, _MISSES // common
    found = [miss**dice]
    for hits in range(dice):
        found.append(found[-1] * (dice - hits) * hit // ((hits + 1) * miss))
    if not rerolls:
        return found
    return _amped(found, [[ways * (hit + miss) ** (rerolls - n) for ways in hit_ways(n)] for n in range(rerolls + 1)])


@lru_cache(maxsize=1024)
def hit_chances(dice: int, rerolls: int = 0) -> tuple[float, ...]:
    """The chance of each number of hits, where a float will do."""
    if rerolls:
        return tuple(_amped(hit_chances(dice), [hit_chances(again) for again in range(rerolls + 1)]))
    every = sum(found := hit_ways(dice))
    return tuple(ways / every for ways in found)


def _amped(first: Sequence[Weight], rerolled: Sequence[Sequence[Weight]]) -> list[Weight]:
    """The weight of each number of hits after an amp's rerolls. `rerolled[n]` is that of n dice rolled again."""
    found = [0 * weight for weight in first]
    for hits, weight in enumerate(first):
        for total, further in enumerate(rerolled[min(len(rerolled), len(first) - hits) - 1], hits):
            found[total] += weight * further
    return found


def damage_ways(damage: Expression) -> list[int]:
    """The ways for a weapon to do each damage. A total below 0 does none."""
    lowest, found = damage.bonus, [1]
    # The dice that subtract come last, so that what has fallen to 0 can be merged as it goes.
    for term in sorted(damage.dice, key=lambda term: -term.sign):
        for _ in range(term.count):
            if damage.at_least is None:
                sums = [0] * term.sides + list(accumulate([*found, *[0] * (term.sides - 1)]))
                found = [high - low for low, high in zip(sums, sums[term.sides :], strict=False)]
                lowest += 1 if term.sign > 0 else -term.sides
            else:
                counted = max(0, min(term.sides, term.sides + 1 - damage.at_least))
                found = convolve(found, [term.sides - counted, counted][:: term.sign])
                lowest -= term.sign < 0
            if term.sign < 0:
                lowest, found = 0, _from_zero(lowest, found)
    return _from_zero(lowest, found)


def _from_zero(lowest: int, found: list[int]) -> list[int]:
    return [0] * lowest + found if lowest >= 0 else [sum(found[: 1 - lowest]), *found[1 - lowest :]]


def at_least(face: int) -> Fraction:
    """The chance that a d6 shows `face` or more."""
    return Fraction(max(0, min(6, 7 - face)), 6)
