"""Anarchy's rules, gathered for the shared code that calls them."""

from collections.abc import Sequence
from typing import get_args

from bot.games.anarchy.rules import (
    arsenal,
    attack,
    contests,
    drain,
    elements,
    hazards,
    monitors,
    overrides,
    pools,
    typed_tests,
    upkeep,
)
from bot.games.anarchy.rules.healing import care, rest
from bot.games.anarchy.rules.hints import hints
from bot.games.anarchy.rules.odds.agony import agony_odds, survival
from bot.games.anarchy.rules.odds.attack import attack_odds
from bot.games.anarchy.rules.odds.care import care_odds
from bot.games.anarchy.rules.odds.downtime import DOWNTIME
from bot.games.anarchy.rules.odds.figures import AgonyOdds, RestOdds
from bot.games.anarchy.rules.odds.outlook import outlook
from bot.games.anarchy.rules.odds.rest import rest_odds
from bot.games.anarchy.rules.runner import HelpMethod, Method, Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.sheet import Sheet
from bot.games.anarchy.rules.words import WORDS
from bot.rules.combat.strike import Strike
from bot.rules.dice.expressions import DiceTerm, Expression
from bot.rules.dice.rolls import Terms
from bot.rules.resolution.steps import Action, Backlash, CareRoll, Hit, OwedRoll, Upkeep
from bot.rules.settings import own_settings
from bot.rules.system import System


def _initiative(runner: Runner) -> Expression:
    return Expression((DiceTerm(2, 6),), runner.sheet.autopilot or max(runner.sheet.agility, runner.sheet.logic))


def _owed_pool(runner: Runner, strike: Strike | None, settings: Settings) -> Terms:
    if strike is None:
        return pools.agony_pool(runner, settings)
    return pools.defense_against(runner, strike, settings) if runner.can_act else ()


def _prognosis(runner: Runner, others: Sequence[tuple[str, Runner]], settings: Settings) -> AgonyOdds | RestOdds:
    if runner.dying:
        return agony_odds(runner, settings)
    return rest_odds(runner, others, settings)


OPTIONS = frozenset(
    (
        "edge", "range", "defense", "soak", "conditions", "remote", "uncooperative", "monitor", "carer", "improved",
        "modifier", "attribute", "specialization", "rerolls", "ranges", "element", "armor",
    )
)  # fmt: skip

ANARCHY = System(
    name="anarchy",
    body=Runner,
    sheet=Sheet,
    settings=own_settings(Settings),
    settings_model=Settings,
    options=OPTIONS,
    choices={
        **WORDS,
        "method": get_args(Method),
        "help": get_args(HelpMethod),
        "effect": overrides.EFFECTS,
    },
    steps={
        Action: contests.act,
        Backlash: drain.resist,
        Hit: monitors.hit,
        Strike: attack.strike,
        Upkeep: upkeep.upkeep,
        OwedRoll: upkeep.roll_owed,
        CareRoll: care.treat,
        care.Assist: care.assist,
        elements.Exposure: elements.expose,
        elements.Ice: elements.cross_ice,
        hazards.Fall: hazards.fall,
        hazards.StartRun: hazards.start_run,
    },
    settle=upkeep.settle,
    revise=overrides.revise,
    set_effect=overrides.set_effect,
    end_effect=overrides.end_effect,
    hints=hints,
    action=typed_tests.action,
    tests=tuple(typed_tests.NAMED_TESTS),
    contest=contests.CONTEST,
    exposure=lambda element, power: elements.Exposure(element=element, power=power),
    backlash=drain.drain_of,
    initiative=_initiative,
    end_combat=overrides.end_combat,
    needs_rounds=upkeep.needs_rounds,
    rest_deadline=upkeep.rest_deadline,
    emergency=upkeep.emergency,
    start_rest=rest.start,
    carer_pool=pools.carer_pool,
    plan_care=care.plan,
    care_roll=care.care_roll,
    begin_care=care.use_boost,
    care_is_slow=care.is_slow,
    care_odds=care_odds,
    downtime=DOWNTIME,
    prognosis=_prognosis,
    outlook=outlook,
    survival=survival,
    plan_attack=attack.plan,
    guided_attack=attack.piloted,
    begin_attack=attack.begin,
    attack_odds=attack_odds,
    stances=attack.stances,
    remedies={"agony": "stabilize", "first-aid": "heal"},
    gm_points={"anarchy": 1},
    setbacks=("worsens",),
    reprieve=lambda runner: "trauma" if "trauma" in runner.timers else None,
    unarmed=arsenal.UNARMED,
    owed_pool=_owed_pool,
    skills=arsenal.SKILLS,
    weapon_classes=arsenal.WEAPON_CLASSES,
)
