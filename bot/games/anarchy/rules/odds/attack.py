"""The odds of an attack. The net hits, the damage less the armour, and the element's test are independent counts."""

from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate
from math import comb
from typing import cast

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.attack import avoids_armor, defends, monitor_of, reductions, shorts_out
from bot.games.anarchy.rules.elements import HARMS, protection
from bot.games.anarchy.rules.monitors import is_immune, take
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.words import ElementName, Monitor
from bot.rules.combat.strike import Strike
from bot.rules.dice.chance import PLAIN, Chance, convolve, damage_ways, hit_ways
from bot.rules.dice.odds import AttackOdds, NoDice
from bot.rules.dice.rolls import Terms, amp_rerolls, size, total
from bot.rules.limits import MAX_DAMAGE
from bot.rules.resolution.context import Context, Died

# Past EXACT_DICE dice, counts are rounded up to BITS bits: nothing possible becomes impossible, and sums stay quick.
EXACT_DICE, BITS = 200, 80


def _hits(pool: Terms) -> list[int]:
    found = hit_ways(size(pool), amp_rerolls(pool))
    excess = max(found).bit_length() - BITS if size(pool) > EXACT_DICE else 0
    return [-(-ways >> excess) for ways in found]


def _net_hits(target: Runner, strike: Strike, settings: Settings) -> tuple[list[int], int]:
    """The ways to land with each number of net hits, and all the ways there are (A47 to A49)."""
    attack = _hits(strike.terms)
    defense = _hits(pools.defense_against(target, strike, settings) if defends(target, strike) else ())
    return convolve([0, *attack[1:]], defense[::-1])[len(defense) - 1 :], sum(attack) * sum(defense)


def _shock(machine: Runner, strike: Strike, settings: Settings) -> Chance:
    """The chance that the blow lands, and leaves a machine with more 1s in its defence than its armour cancels."""
    dice = size(pools.defense_against(machine, strike, settings)) if defends(machine, strike) else 0
    attack, resisted = _hits(strike.terms), list(accumulate(_hits(pools.armor_pool(machine))))
    others, found = 6 - PLAIN.hit - PLAIN.one, 0
    for hits in range(dice):
        landing = (mine for mine in range(max(1, hits), len(attack)) if shorts_out(machine, strike, mine - hits))
        missed = dice - hits
        uncancelled = sum(
            comb(missed, ones) * others ** (missed - ones) * resisted[min(ones, len(resisted)) - 1]
            for ones in range(1, missed + 1)
        )
        found += sum(attack[mine] for mine in landing) * comb(dice, hits) * PLAIN.hit**hits * uncancelled
    return Chance.of(Fraction(found, sum(attack) * 6**dice * resisted[-1]))


def _margins(target: Runner, strike: Strike, settings: Settings) -> list[tuple[int, int]]:
    """The weapon's damage less all that the armour could stop, lowest first, with its ways (A50)."""
    stopped = {"roll": _hits(pools.armor_pool(target)), "absorb": [0] * target.armor + [1], "none": [1]}
    armor = stopped[settings.attack_soak]
    found = enumerate(convolve(damage_ways(strike.damage), armor[::-1]), 1 - len(armor))
    return [(margin, ways) for margin, ways in found if ways]


@dataclass
class _Element:
    """An element's damage on a target whose armour test has these `ways` to each number of hits."""

    ways: list[int]

    def __post_init__(self) -> None:
        self._at_most = list(accumulate(self.ways))
        self._boxes = list(accumulate(self._at_most))
        self.every = self._at_most[-1]

    def reaches(self, power: int, boxes: int) -> int:
        """The ways to do at least so many boxes."""
        if not boxes:
            return self.every
        return self._at_most[min(power - boxes, len(self.ways) - 1)] if power >= boxes else 0

    def boxes(self, power: int) -> int:
        """The boxes done, summed over all the ways."""
        within = min(power, len(self.ways))
        return self._boxes[within - 1] + (power - within) * self.every if power else 0


@dataclass
class _Target:
    """The target of an attack. What any number of boxes does to them is found by playing the real rules on a copy."""

    runner: Runner
    strike: Strike
    settings: Settings
    _elements: dict[int, _Element] = field(default_factory=dict)
    _margins: dict[int, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._element = cast(ElementName | None, self.strike.element)
        harm = HARMS.get(self._element) if self._element else None
        self.harm = None if is_immune(self.runner, harm) else harm
        self._any_boxes = range(self.runner.lethal + self.runner.stun_max + 1)
        self.deadly = bisect_left(self._any_boxes, True, key=lambda boxes: self._struck(boxes).is_dead)

    def _taking(self, runner: Runner, monitor: Monitor, boxes: int) -> Runner:
        with suppress(Died):
            take(ghost := runner.clone(), monitor, boxes, Context(NoDice(), self.settings, []))
        return ghost

    def _struck(self, boxes: int) -> Runner:
        return self._taking(self.runner, monitor_of(self.strike.weapon), boxes)

    def left_standing(self, boxes: int) -> int:
        """After a blow of so many boxes, how many of the element's it takes to put them down."""
        if boxes not in self._margins:
            struck, harm = self._struck(boxes), self.harm or "stun"
            # With no element, all that matters is whether the blow alone is enough.
            tried = self._any_boxes if self.harm else range(1)
            self._margins[boxes] = bisect_left(
                tried, True, key=lambda more: not self._taking(struck, harm, more).can_act
            )
        return self._margins[boxes]

    def element(self, armor: int) -> _Element:
        if armor not in self._elements:
            element = self._element if self.harm else None
            pool = protection(self.runner.clone(armor=armor), element) if element else ()
            # Less armour throws fewer dice: idle ones make every such test count the same number of ways.
            full = protection(self.runner, element) if element else ()
            idle = sum(hit_ways(size(full) - size(pool)))
            self._elements[armor] = _Element([ways * idle for ways in _hits(pool)])
        return self._elements[armor]


def attack_odds(runner: Runner, strike: Strike, settings: Settings) -> AttackOdds:
    (nets, duels), margins = _net_hits(runner, strike, settings), _margins(runner, strike, settings)
    target, avoids, wears = _Target(runner, strike, settings), avoids_armor(runner, strike.weapon), settings.attack_soak
    blows, tests = sum(ways for _, ways in margins), target.element(runner.armor).every
    # For each margin, what gets through: adding the net hits gives the blow's boxes, if that is above 0.
    throughs = [
        (max(0, margin) if avoids else margin) + total(reductions(runner, strike.weapon)) for margin, _ in margins
    ]
    if is_immune(runner, monitor_of(strike.weapon)):
        throughs, wears = [-len(nets)] * len(margins), "none"
    all_through = sum(through * ways for through, (_, ways) in zip(throughs, margins, strict=True))
    damage = down = 0
    for net, net_ways in enumerate(nets):
        power = min(net, MAX_DAMAGE) if target.harm else 0
        # Every blow is first counted as deadly. The few that are not, which come first, are then put right.
        boxes_sum, downs = (all_through + net * blows) * tests, blows * tests
        for through, (margin, ways) in zip(throughs, margins, strict=True):
            if (boxes := max(0, net + through)) >= target.deadly:
                break
            element = target.element(max(0, -margin - net * (not avoids)) if wears == "absorb" else runner.armor)
            boxes_sum += ways * ((boxes - net - through) * tests + element.boxes(power))
            downs -= ways * (tests - element.reaches(power, target.left_standing(boxes)))
        damage, down = damage + net_ways * boxes_sum, down + net_ways * downs
    every = duels * blows * tests
    return AttackOdds(
        hit=Chance.of(Fraction(sum(nets), duels)),
        damage=Fraction(damage, every),
        down=Chance.of(Fraction(down, every) if runner.can_act else Fraction(1)),
        hinders=_shock(runner, strike, settings) if not damage and shorts_out(runner, strike, 1) else None,
    )
