"""Falls, exhaustion, running and narcojet (A41 to A44)."""

import math
from typing import Annotated, Literal

from pydantic import Field

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.elements import skill_hits
from bot.games.anarchy.rules.monitors import shrugs_off, take
from bot.games.anarchy.rules.runner import Exhaustion, Pace, Run, Runner
from bot.games.anarchy.rules.settings import Settings
from bot.rules.dice.rolls import Term
from bot.rules.limits import HOUR, MAX_DAMAGE, MINUTE, Modifier
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Step, Upkeep

JOG_PERIOD = 10 * MINUTE
BOXES_BEFORE_TESTS = 6
NIGHT = 8 * HOUR


class Fall(Step):
    step: Literal["fall"] = "fall"
    meters: Annotated[int, Field(ge=1, le=MAX_DAMAGE)]
    restrained: bool = False
    modifier: Modifier = 0


class StartRun(Step):
    step: Literal["run"] = "run"
    pace: Pace


def fall_damage(meters: int) -> int:
    return meters + meters % 2 if meters <= 8 else meters


def fall_rounds(meters: int) -> int:
    return 1 if meters <= 50 else 1 + math.ceil(meters / 200)


def fall(runner: Runner, drop: Fall, context: Context[Settings]) -> None:
    damage = max(0, fall_damage(drop.meters) + drop.modifier)
    context.emit("falls", meters=drop.meters, rounds=fall_rounds(drop.meters), boxes=damage)
    landing = Term("landing", 0 if drop.restrained else skill_hits(runner, "acrobatics", context))
    test = context.roll_pool("fall", pools.modified(pools.armor_pool(runner, halved=True), context.settings, landing))
    take(runner, "physical", damage - test.hits, context, test)


def start_exhaustion(runner: Runner, period: int, context: Context[Settings]) -> None:
    if shrugs_off(runner, "stun", context):
        return
    runner.exhaustion = Exhaustion(period=period)
    runner.timers["exhaustion"] = period
    context.emit("exhaustion-starts", duration=period)


def wear_down(runner: Runner, exhaustion: Exhaustion, tick: Upkeep, idle: bool, context: Context[Settings]) -> None:
    """Plays exhaustion: each period ends with a harder test, unless they are `idle`. A night spent idle ends it."""
    slept = exhaustion.slept + tick.seconds if idle else 0 if tick.round_end else exhaustion.slept
    if slept >= NIGHT:
        runner.exhaustion = None
        context.emit("effect-ends", effect="exhaustion")
        return
    periods = exhaustion.periods
    while runner.came_round("exhaustion", exhaustion.period):
        if not idle and runner.can_act:
            periods, slept = periods + 1, 0
            roll = context.roll_pool("exhaustion", pools.endurance_pool(runner, context.settings), threshold=periods)
            take(runner, "stun", periods - roll.hits, context, roll)
    runner.exhaustion = Exhaustion(period=exhaustion.period, periods=periods, slept=slept)


def start_run(runner: Runner, start: StartRun, context: Context[Settings]) -> None:
    if shrugs_off(runner, "stun", context):
        return
    if not runner.can_act or runner.collapsed:
        raise Refusal("cannot-run")
    free = runner.sheet.strength + skill_hits(runner, "athletics", context, on="actions")
    runner.run = Run(pace=start.pace, free=free)
    if start.pace == "jog":
        runner.timers["jog"] = JOG_PERIOD
        context.emit("jogs", duration=free * JOG_PERIOD)
    else:
        context.emit("sprints", rounds=free)


def keep_running(runner: Runner, run: Run, context: Context[Settings]) -> None:
    """One more round of a sprint, or ten more minutes of a jog."""
    if not runner.can_act:
        runner.run = None
        return
    runner.run = run = run.model_copy(update={"periods": run.periods + 1})
    if run.periods <= run.free:
        return
    take(runner, "stun", 1, context)
    tests, wait = divmod(run.periods - run.free - BOXES_BEFORE_TESTS, 1 if run.pace == "sprint" else run.free)
    if tests < 1 or wait or not runner.can_act:
        return
    if context.roll_pool("fatigue", pools.endurance_pool(runner, context.settings), threshold=tests + 1).failed:
        runner.run, runner.collapsed = None, True
        context.emit("collapses")


def inject_narcojet(runner: Runner, power: int, context: Context[Settings]) -> None:
    if shrugs_off(runner, "stun", context):
        return
    if not power:
        context.emit("no-power")
        return
    runner.narcojet = max(runner.narcojet, power)
    _sedate(runner, power, context)


def resist_narcojet(runner: Runner, context: Context[Settings]) -> None:
    runner.narcojet = max(0, runner.narcojet - context.roll_pool("narcojet", pools.grit(runner)).hits)
    if runner.narcojet:
        _sedate(runner, runner.narcojet, context)
    else:
        context.emit("effect-ends", effect="narcojet")


def _sedate(runner: Runner, power: int, context: Context[Settings]) -> None:
    context.emit("narcojet", power=power)
    if runner.stun_room:
        take(runner, "stun", min(power, runner.stun_room), context)
