"""The odds of an attack. Each damage is played by the real rules on a copy; only the saves branch."""

from fractions import Fraction

from bot.games.cyberpunk.rules import wounds
from bot.games.cyberpunk.rules.attack import armor_against, difficulty_against
from bot.games.cyberpunk.rules.punk import Punk, Tier
from bot.games.cyberpunk.rules.saves import face_needed, save_face
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.combat.strike import Strike
from bot.rules.dice.chance import Chance, at_least, damage_ways
from bot.rules.dice.odds import AttackOdds, NoDice
from bot.rules.limits import MAX_DAMAGE
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Hit
from bot.rules.words import Location


def _after(target: Punk, blow: Hit, settings: Settings) -> tuple[int, Fraction]:
    """The points taken, and the chance of being out of the fight."""
    points = wounds.injure(ghost := target.clone(), blow, Context(NoDice(), settings, []))
    if not ghost.can_attack:
        return points, Fraction(1)
    saves = (points > 0 and ghost.tier > Tier.LIGHT) + wounds.threatens_life(ghost, blow.location, points)
    return points, 1 - at_least(save_face(ghost)) ** saves


def attack_odds(target: Punk, strike: Strike, settings: Settings) -> AttackOdds:
    hit = at_least(face_needed(strike.terms, difficulty_against(target, strike)))
    aimed = at_least(face_needed(strike.aim, strike.aim_difficulty)) if strike.aim else Fraction(1)
    places: tuple[tuple[Location | None, Fraction], ...] = ((strike.location, aimed), ("torso", 1 - aimed))
    every = sum(amounts := damage_ways(strike.damage))
    damage, down = Fraction(0), (1 - hit) * (not target.can_attack)
    for location, share in places:
        for amount, ways in enumerate(amounts):
            if chance := hit * share * Fraction(ways, every):
                through = max(0, min(amount, MAX_DAMAGE) - armor_against(target, strike))
                points, falls = _after(
                    target, Hit(amount=through, kind=strike.weapon.kind, location=location), settings
                )
                damage, down = damage + chance * points, down + chance * falls
    return AttackOdds(Chance.of(hit), damage, Chance.of(down))
