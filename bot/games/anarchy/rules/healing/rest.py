"""Recovery and infection (A27 to A30)."""

from typing import NamedTuple

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.monitors import back_on_feet, heal, slip
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.words import Monitor
from bot.rules.dice.rolls import PoolRoll
from bot.rules.limits import DAY, HOUR
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Repose


class Recovery(NamedTuple):
    """What a recovery test does, in this order."""

    heals: int
    # It ends an infection.
    cures: bool
    # It costs a physical box, and leaves them infected.
    infects: bool
    # The next test will be harder.
    missed: bool


def is_resting(runner: Runner, asked: bool, context: Context[Settings]) -> bool:
    if context.extra or runner.sheet.is_machine:
        return False
    return runner.state == "unconscious" or (asked and runner.can_act)


def next_test(runner: Runner) -> Monitor | None:
    """The monitor that rest tests next. Physical waits until no stun is left, the cold's included."""
    if runner.healable_stun:
        return "stun"
    return "physical" if not runner.stun and (runner.physical or runner.infected) else None


def deadline(runner: Runner, asked: bool, context: Context[Settings]) -> int | None:
    if not is_resting(runner, asked, context):
        return None
    if runner.healable_stun or runner.prone or runner.collapsed:
        return HOUR - runner.rested % HOUR
    return DAY - runner.rested if next_test(runner) else None


def recover(runner: Runner, repose: Repose, context: Context[Settings]) -> None:
    """Rolls the recovery tests that are due now that `rested` has moved on, stun first."""
    if runner.rested % HOUR or runner.dying:
        return
    if next_test(runner) == "stun":
        _recovery_test(runner, "stun", repose, context)
    if not runner.rested and next_test(runner) == "physical" and not runner.dying:
        _recovery_test(runner, "physical", repose, context)


def recovery(runner: Runner, monitor: Monitor, hits: int, complication: bool, settings: Settings) -> Recovery:
    """What a test's dice come to. Play and the prognosis both ask here."""
    if monitor == "physical" and runner.infected and hits:
        return Recovery(heals=0, cures=True, infects=False, missed=False)
    counts = monitor == "physical" or settings.infection_from_stun
    infects = counts and complication and (settings.recovery_complication == "any" or not hits)
    return Recovery(heals=hits, cures=False, infects=infects, missed=not hits)


def _recovery_test(runner: Runner, monitor: Monitor, repose: Repose, context: Context[Settings]) -> None:
    carer = 0
    if monitor == "physical" and repose.carer is not None:
        context.open = "hits"
        carer = context.roll_pool("carer", repose.carer_pool, personal=False, by=repose.carer).hits
        context.open = None
    pool = pools.recovery_pool(
        runner, monitor, context.settings, improved=repose.improved, modifier=repose.modifier, carer=carer
    )
    roll = context.roll_pool(f"{monitor}-recovery", pool.terms, granted=pool.granted)
    result = recovery(runner, monitor, roll.hits, roll.complication, context.settings)
    runner.missed_recovery = result.missed
    if roll.complication and not result.infects:
        context.emit("harmless-complication")
    if result.cures:
        runner.infected = False
        context.emit("infection-ends")
    if result.heals:
        # One whom this very test wakes is weakened until the next.
        if monitor == "physical" and runner.can_act:
            back_on_feet(runner)
        heal(runner, monitor, result.heals, context)
    if result.infects:
        worsen(runner, "complication", context, roll)
    elif result.missed:
        context.emit("no-recovery")


def worsen(runner: Runner, cause: str, context: Context[Settings], roll: PoolRoll | None = None) -> None:
    slip(runner, cause, context, roll)
    runner.infected = True
    context.emit("worsens")


def start(runner: Runner, context: Context[Settings]) -> None:
    if runner.run and runner.run.pace == "jog":
        runner.run = None
        context.emit("effect-ends", effect="running")
