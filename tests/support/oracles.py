"""The same probabilities, worked out by icepool from the rules' wording and from none of our code."""

from fractions import Fraction
from functools import cache

import icepool


def pool(dice, lowest_hit=5, reroll=False):
    """A die whose outcomes are (hits, ones)."""
    die = icepool.d6
    if reroll:
        die = die.map(lambda face: face if face >= lowest_hit else icepool.d6)
    if dice <= 0:
        return icepool.Die([icepool.Vector((0, 0))])
    return dice @ die.map(lambda face: icepool.Vector((int(face >= lowest_hit), int(face == 1))))


def chance(die, condition):
    return Fraction(sum(ways for outcome, ways in die.items() if condition(*outcome)), die.denominator())


def complication(hits, ones):
    return ones >= 1 and ones >= hits


def death_curve(strength, willpower, boxes_left, rounds, bonus=0, tests_made=0):
    slips, lost, curve = {}, icepool.Die([0]), []
    for test in range(tests_made, tests_made + rounds):
        dice = strength + willpower - 2 - test // strength + bonus
        if dice not in slips:
            slips[dice] = pool(dice).map(lambda hits, ones: int(hits == 0 or complication(hits, ones)), star=True)
        lost = (lost + slips[dice]).clip(max_outcome=boxes_left)
        curve.append(Fraction(lost.quantity(boxes_left), lost.denominator()))
    return curve


def amped_pool(dice, rerolls, lowest_hit=5, reroll=False):
    """A die whose outcomes are (hits, complication), for a skill whose amp rerolls some misses."""

    def amp(hits, ones):
        again = pool(min(rerolls, dice - hits), lowest_hit)
        return again.map(lambda more, _: (hits + more, complication(hits, ones)), star=True)

    def edge(hits, before):
        again = pool(dice - hits).map(lambda more, ones: (hits + more, complication(hits + more, ones)), star=True)
        return again if hits < dice else (hits, before)

    amped = pool(dice, lowest_hit).map(amp, star=True)
    return amped.map(edge, star=True) if reroll else amped


@cache
def hits(dice, rerolls=0):
    return amped_pool(dice, rerolls).marginals[0]


def opposed(ours, theirs, *, ties=False):
    """A53, from two dice of hits: the chances of a success and of a tie."""

    def verdict(ours, theirs):
        return "failure" if not ours or ours < theirs else "tie" if ties and ours == theirs else "success"

    verdicts = icepool.map(verdict, ours, theirs)
    return verdicts.probability("success"), verdicts.probability("tie")


def attack_figures(results):
    """From a die of (landed, damage, down): the chance to hit, the mean damage and the chance to put down."""
    return tuple(Fraction(results.marginals[place].mean()) for place in range(3))


def anarchy_attack(attack, defense, base, strength, armor, room, *, soak="roll", avoids=False, fire=False):
    """Physical damage on a target who is `room` boxes from dying, and cannot die of it."""

    def wound(net, base, test):
        stopped = min(base if avoids else base + net, test)
        return burnt(net, base + net - stopped, armor - stopped * (soak == "absorb"))

    @cache
    def burnt(net, boxes, armor):
        boxes += (net * fire - hits(strength + armor)).clip(min_outcome=0)
        return boxes.map(lambda boxes: (1, boxes, int(boxes >= room)))

    nets = icepool.map(lambda ours, theirs: ours - theirs if ours and ours >= theirs else -1, attack, defense)
    base, test = base.clip(min_outcome=0), {"roll": hits(strength + armor), "absorb": armor, "none": 0}[soak]
    return attack_figures(nets.map(lambda net: icepool.map(wound, net, base, test) if net >= 0 else (0, 0, 0)))


def cyberpunk_attack(attack, aim, damage, body, resistance, armor, implant):
    """A shot at the head of someone unhurt."""

    def shot(aims, strikes, rolled, first, second):
        head = aim + aims >= 7
        points = max(0, rolled - armor - implant * head)
        tiers = -(-points // body)
        fails = [body + resistance + face < 7 + min(tiers, 5) - 1 for face in (first, second)]
        down = tiers >= 5 or (tiers >= 2 and fails[0]) or (head and points >= 2 * body and fails[1])
        return (1, points, int(down)) if attack + strikes >= 7 else (0, 0, 0)

    return attack_figures(icepool.map(shot, icepool.d6, icepool.d6, damage, icepool.d6, icepool.d6))
