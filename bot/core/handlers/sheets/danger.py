"""How dangerous an NPC type or an encounter is, from the exact odds of a duel with an average player character."""

from functools import lru_cache
from math import sqrt
from typing import Any, Literal

from bot.core.choices.rollable import is_specialized
from bot.core.starters import STARTERS
from bot.rules.combat.volley import Shot
from bot.rules.refusal import Refusal
from bot.rules.settings import SharedSettings, SystemName
from bot.rules.sheets.body import Body
from bot.rules.sheets.gear import Equipped
from bot.rules.system import System
from bot.rules.systems import SYSTEMS

Danger = Literal["weak", "fair", "even", "strong", "dire", "deadly"]
# The least worth of each grade, in player characters.
GRADES: dict[Danger, float] = {"deadly": 4, "dire": 2.5, "strong": 1.3, "even": 0.9, "fair": 0.55, "weak": 0}
Threat = Literal["easy", "risky", "close", "lethal"]
# The least worth of an encounter, as a share of the party's. `python -m tests.balance` shows how such fights end.
THREATS: dict[Threat, float] = {"lethal": 1.2, "close": 0.85, "risky": 0.5, "easy": 0}
# Grading takes time, and a longer list is already an attachment.
MOST_GRADED = 50


def dangers(system: System[Any], sheets: list[Equipped], settings: SharedSettings) -> list[Danger | None]:
    """The grade of each sheet. None past the first `MOST_GRADED`, and in a game that has no yardstick."""
    found = worths(system, sheets[:MOST_GRADED], settings)
    grades = [next(grade for grade, least in GRADES.items() if worth >= least) for worth in found]
    return [*grades, *[None] * (len(sheets) - len(grades))]


def threat(foes: float, party: float) -> Threat:
    """The grade of an encounter, from what each side is worth."""
    return next(grade for grade, least in THREATS.items() if foes >= least * party)


def worths(system: System[Any], sheets: list[Equipped], settings: SharedSettings) -> list[float]:
    graded = sheets if STARTERS[system.name].yardstick else []
    return [worth(system, system.new_body(sheet), settings) for sheet in graded]


def worth(system: System[Any], body: Body, settings: SharedSettings) -> float:
    """How many average player characters they are a match for.

    It is the square root of the odds of a duel, since a larger side both deals and bears more blows.
    """
    if not body.can_act:
        return 0
    return _duel(system, body, settings) if body.hurt else _worth_unhurt(system.name, body.sheet, settings)


@lru_cache(maxsize=256)
def _worth_unhurt(system: SystemName, sheet: Equipped, settings: SharedSettings) -> float:
    return _duel(SYSTEMS[system], SYSTEMS[system].new_body(sheet), settings)


def _duel(system: System[Any], body: Body, settings: SharedSettings) -> float:
    if not (yardstick := STARTERS[system.name].yardstick):
        return 0
    average = system.new_body(STARTERS[system.name].archetypes[yardstick.archetype].sheet(system, "en"))

    def pace(attacker: Body, target: Body) -> float:
        """The share of the target that one attack takes out, with the usual weapon."""
        weapon = next(iter(attacker.sheet.weapons), system.unarmed)
        if not (weapon and system.plan_attack and system.attack_odds):
            return 0
        shot = Shot(attacker=None, weapon=weapon, specialized=is_specialized(attacker.sheet, weapon))
        try:
            odds = system.attack_odds(target, system.plan_attack(attacker, shot, settings), settings)
        except Refusal:
            return 0
        return min(1, max(float(odds.damage) / yardstick.endurance(target), float(odds.down.yes)))

    # A foe that cannot be hurt still counts as lasting a hundred attacks.
    return sqrt(pace(body, average) / max(0.01, pace(average, body)))
