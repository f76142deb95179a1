"""The chance of each result of one recovery test, whose granted dice count their hits and never their 1s."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import accumulate

from bot.rules.dice.chance import PLAIN, hit_chances
from bot.rules.dice.rolls import ones_for_complication

# Far below anything that a card shows, even when summed over every result.
NEGLIGIBLE = 1e-13
# Numbers of dice or of hits, each with its chance.
Counts = tuple[tuple[int, float], ...]


def likely_hits(dice: int, rerolls: int = 0) -> Counts:
    return tuple((hits, chance) for hits, chance in enumerate(hit_chances(dice, rerolls)) if chance > NEGLIGIBLE)


@lru_cache(maxsize=256)
def _ones_at_least(misses: int) -> list[float]:
    """For each n, the chance that at least n of these missed dice show a 1."""
    one = PLAIN.one / (PLAIN.one + PLAIN.other)
    exactly = [math.comb(misses, ones) * one**ones * (1 - one) ** (misses - ones) for ones in range(misses + 1)]
    return list(accumulate(reversed(exactly)))[::-1]


@lru_cache(maxsize=64)
def _granted_hits(granted: Counts) -> dict[int, float]:
    found: dict[int, float] = defaultdict(float)
    for dice, chance in granted:
        for hits, share in likely_hits(dice):
            found[hits] += chance * share
    return found


def results(own: int, granted: Counts) -> dict[tuple[int, bool], float]:
    """The chance of each (hits, complication). The number of `granted` dice depends on the carer's roll."""
    found: dict[tuple[int, bool], float] = defaultdict(float)
    for own_hits, chance in likely_hits(own):
        ones = _ones_at_least(own - own_hits)
        for more, share in _granted_hits(granted).items():
            needed = ones_for_complication(hits := own_hits + more)
            spoiled = ones[needed] if needed < len(ones) else 0
            found[hits, False] += chance * share * (1 - spoiled)
            if spoiled:
                found[hits, True] += chance * share * spoiled
    return found
