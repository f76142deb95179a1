"""The same probabilities, worked out by icepool from the rules' wording and from none of our code."""

from fractions import Fraction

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
