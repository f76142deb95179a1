"""Recovery and infection: A27 to A30."""

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.monitors import back_on_feet, heal, slip
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.words import Monitor
from bot.rules.dice.rolls import PoolRoll
from bot.rules.limits import DAY, HOUR
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Repose


def is_resting(runner: Runner, asked: bool, context: Context[Settings]) -> bool:
    if context.extra or runner.sheet.is_machine:
        return False
    return runner.state == "unconscious" or (asked and runner.can_act)


def physical_test_due(runner: Runner) -> bool:
    return not runner.stun and bool(runner.physical or runner.infected)


def deadline(runner: Runner, asked: bool, context: Context[Settings]) -> int | None:
    if not is_resting(runner, asked, context):
        return None
    if runner.healable_stun or runner.prone or runner.collapsed:
        return HOUR - runner.rested % HOUR
    return DAY - runner.rested if physical_test_due(runner) else None


def recover(runner: Runner, repose: Repose, context: Context[Settings]) -> None:
    """Whatever is due now that `rested` has moved on; stun goes first."""
    if runner.rested % HOUR or runner.dying:
        return
    if runner.healable_stun:
        _recovery_test(runner, "stun", repose, context)
    if not runner.rested and physical_test_due(runner) and not runner.dying:
        _recovery_test(runner, "physical", repose, context)


def _recovery_test(runner: Runner, monitor: Monitor, repose: Repose, context: Context[Settings]) -> None:
    carer = 0
    if monitor == "physical" and repose.carer is not None:
        context.open = "hits"
        carer = context.roll_pool("carer", repose.carer_pool, personal=False, by=repose.carer).hits
        context.open = None
    pool = pools.recovery_pool(
        runner, monitor, context.settings, improved=repose.improved, modifier=repose.modifier, carer=carer
    )
    roll = context.roll_pool(f"{monitor}-recovery", pool)
    runner.missed_recovery = not roll.hits
    if infects(monitor, roll.hits, roll.complication, context.settings):
        worsen(runner, "complication", context, roll)
        return
    if roll.complication:
        context.emit("harmless-complication")
    if not roll.hits:
        context.emit("no-recovery")
    elif monitor == "physical" and runner.infected:
        runner.infected = False
        context.emit("infection-ends")
    else:
        # One whom this very test wakes is weakened until the next.
        if monitor == "physical" and runner.can_act:
            back_on_feet(runner)
        heal(runner, monitor, roll.hits, context)


def infects(monitor: Monitor, hits: int, complication: bool, settings: Settings) -> bool:
    if monitor == "stun" and not settings.infection_from_stun:
        return False
    return complication and (settings.recovery_complication == "any" or not hits)


def worsen(runner: Runner, cause: str, context: Context[Settings], roll: PoolRoll | None = None) -> None:
    slip(runner, cause, context, roll)
    runner.infected = True
    context.emit("worsens")


def start(runner: Runner, context: Context[Settings]) -> None:
    if runner.run and runner.run.pace == "jog":
        runner.run = None
        context.emit("effect-ends", effect="running")
