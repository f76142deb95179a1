"""How dangerous an NPC type is, from the exact odds of a duel with an average player character."""

from math import sqrt
from typing import Any, Literal

from bot.core.starters import STARTERS
from bot.parsing.fields.gear import specializes
from bot.rules.combat.volley import Shot
from bot.rules.refusal import Refusal
from bot.rules.settings import SharedSettings
from bot.rules.sheets.body import Body
from bot.rules.sheets.gear import Equipped, Weapon
from bot.rules.system import System

Danger = Literal["weak", "fair", "even", "strong", "dire", "deadly"]
# The least worth of each, in player characters.
GRADES: dict[Danger, float] = {"deadly": 4, "dire": 2.5, "strong": 1.3, "even": 0.9, "fair": 0.55, "weak": 0}
# The odds take time, and a list this long is already an attachment.
MOST_GRADED = 50


def dangers(system: System[Any], sheets: list[Equipped], settings: SharedSettings) -> list[Danger | None]:
    """None past the first sheets, and in a game that has no yardstick."""
    found = worths(system, sheets[:MOST_GRADED], settings)
    grades = [next(grade for grade, least in GRADES.items() if worth >= least) for worth in found]
    return [*grades, *[None] * (len(sheets) - len(grades))]


def worths(system: System[Any], sheets: list[Equipped], settings: SharedSettings) -> list[float]:
    """How many player characters each is a match for. Numbers count twice, in blows dealt and in blows borne."""
    starters = STARTERS[system.name]
    if not (yardstick := starters.yardstick):
        return []
    average = system.new_body(starters.archetypes[yardstick.archetype].sheet(system, "en"))

    def pace(attacker: Body, target: Body) -> float:
        """The share of the target that one attack takes out, with the usual weapon."""
        weapon = next(iter(attacker.sheet.weapons), system.unarmed)
        if not (weapon and system.plan_attack and system.attack_odds):
            return 0
        try:
            odds = system.attack_odds(target, system.plan_attack(attacker, _shot(attacker, weapon), settings), settings)
        except Refusal:
            return 0
        return min(1, max(float(odds.damage) / yardstick.endurance(target), float(odds.down.yes)))

    # A foe that cannot be hurt still counts as lasting a hundred attacks.
    return [sqrt(pace(foe, average) / max(0.01, pace(average, foe))) for foe in map(system.new_body, sheets)]


def _shot(attacker: Body, weapon: Weapon) -> Shot:
    skill = attacker.sheet.skill(weapon.skill) if weapon.skill else None
    specialized = bool(skill and skill.specialization and specializes(skill.specialization, weapon))
    return Shot(attacker=None, weapon=weapon, specialized=specialized)
