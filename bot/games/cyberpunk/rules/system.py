"""Cyberpunk's rules, gathered for the shared code that calls them."""

from bot.games.cyberpunk.rules import attack, care, contests, odds, overrides, saves, upkeep, wounds
from bot.games.cyberpunk.rules.attack_odds import attack_odds
from bot.games.cyberpunk.rules.downtime import DOWNTIME
from bot.games.cyberpunk.rules.hints import hints
from bot.games.cyberpunk.rules.outlook import outlook
from bot.games.cyberpunk.rules.punk import LOCATIONS, SKILLS, Punk, Sheet
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.combat.strike import Strike
from bot.rules.dice.expressions import DiceTerm, Expression
from bot.rules.resolution.steps import Action, CareRoll, Hit, OwedRoll, Upkeep
from bot.rules.settings import own_settings
from bot.rules.system import System


def _initiative(punk: Punk) -> Expression:
    return Expression((DiceTerm(1, 6),), punk.sheet.initiative)


CYBERPUNK = System(
    name="cyberpunk",
    body=Punk,
    sheet=Sheet,
    settings=own_settings(Settings),
    settings_model=Settings,
    options=frozenset(("location", "difficulty")),
    remedies={
        "mortal-save": "stabilize",
        "coma-save": "stabilize",
        "bleeding": "stabilize",
        "bleeding-still": "stabilize",
        "needs-doctor": "heal",
        "unset-break": "heal",
    },
    setbacks=("reaches-tier",),
    choices={
        "kind": ("physical", "stun", "choke"),
        "location": LOCATIONS,
        "method": SKILLS,
        "help": (),
        "effect": overrides.EFFECTS,
    },
    steps={
        Action: contests.act,
        Hit: wounds.hit,
        Upkeep: upkeep.upkeep,
        OwedRoll: upkeep.roll_owed,
        CareRoll: care.treat,
        Strike: attack.strike,
    },
    settle=upkeep.settle,
    revise=overrides.revise,
    set_effect=overrides.set_effect,
    end_effect=overrides.end_effect,
    hints=hints,
    action=saves.action,
    contest=contests.CONTEST,
    initiative=_initiative,
    needs_rounds=upkeep.needs_rounds,
    rest_deadline=upkeep.rest_deadline,
    emergency=upkeep.emergency,
    plan_care=care.plan,
    care_roll=care.care_roll,
    care_is_slow=care.is_slow,
    care_odds=odds.care_odds,
    downtime=DOWNTIME,
    prognosis=odds.prognosis,
    outlook=outlook,
    survival=odds.survival,
    plan_attack=attack.plan,
    attack_odds=attack_odds,
    stances=attack.stances,
    stance_option="location",
)
