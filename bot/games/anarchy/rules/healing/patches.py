"""Trauma and stim patches (A24 to A26)."""

from typing import Literal

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.monitors import take
from bot.games.anarchy.rules.runner import WEAKENED_PENALTY, Runner, Stim
from bot.games.anarchy.rules.settings import Settings
from bot.rules.limits import HOUR
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context

PatchKind = Literal["stim", "trauma"]


def start_trauma_hour(runner: Runner) -> None:
    """A second patch only starts the hour again, so the first-aid deadline gains only the time added."""
    gained = HOUR - runner.timers.get("trauma", 0)
    runner.timers["trauma"] = HOUR
    if "first-aid" in runner.timers:
        runner.timers["first-aid"] += gained


def _require_flesh(runner: Runner) -> None:
    """A patch does nothing for a machine (A59)."""
    if runner.sheet.is_machine:
        raise Refusal("machine-needs-repair")


def apply_trauma(runner: Runner, context: Context[Settings]) -> None:
    _require_flesh(runner)
    start_trauma_hour(runner)
    context.emit("trauma-patch")


def apply_stim(runner: Runner, context: Context[Settings]) -> None:
    _require_flesh(runner)
    wakes = runner.stun >= runner.stun_max
    runner.stim = Stim(wakes=wakes, patches=1 + (runner.stim.patches if runner.stim else 0))
    runner.timers["stim"] = HOUR
    context.emit("stim-patch", dice=runner.stim_relief)
    if runner.is_weakened:
        context.emit("stim-leaves-weakened", dice=WEAKENED_PENALTY)


def crash_power(runner: Runner) -> int:
    return runner.stim_relief + (runner.stim.patches if runner.stim else 0)


def crash(runner: Runner, context: Context[Settings]) -> None:
    power = crash_power(runner)
    context.emit("stim-crash", power=power)
    roll = context.roll_pool("crash", pools.grit(runner))
    take(runner, "stun", power - roll.hits, context, roll)
    runner.stim = None
