"""What comes next for a runner."""

from collections.abc import Iterator

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.hazards import JOG_PERIOD
from bot.games.anarchy.rules.healing import patches, rest
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.words import Monitor
from bot.rules.dice.rolls import size
from bot.rules.events import Hint
from bot.rules.limits import DAY, HOUR
from bot.rules.resolution.context import Context


def hints(runner: Runner, context: Context[Settings]) -> list[Hint]:
    if runner.is_dead:
        return []
    if runner.sheet.is_machine:
        return [*_hazards(runner), *[Hint("repair")] * runner.hurt]
    return [*_hazards(runner)] if context.extra else [*_wounds(runner, context), *_hazards(runner)]


def _wounds(runner: Runner, context: Context[Settings]) -> Iterator[Hint]:
    if runner.owed is not None:
        yield Hint("owed-agony")
    if (dying := runner.dying) and runner.care:
        yield Hint("agony-paused")
    elif dying:
        dice = size(pools.agony_pool(runner, context.settings))
        yield Hint("agony", {"dice": dice, "boxes": runner.lethal - runner.physical})
    elif "first-aid" in runner.timers:
        yield Hint("first-aid", {"duration": runner.timers["first-aid"]})
    if runner.first_result:
        yield Hint("other-method", {"method": "biotech" if runner.first_result.magic else "spell"})
    if dying:
        return
    if runner.physical >= runner.physical_max:
        yield Hint("carry")
    if runner.infected:
        yield Hint("infected")
    if monitor := rest.next_test(runner):
        period = HOUR if monitor == "stun" else DAY
        yield _recovery(runner, monitor, period - runner.rested % period, context)


def _recovery(runner: Runner, monitor: Monitor, wait: int, context: Context[Settings]) -> Hint:
    dice = size(pools.recovery_pool(runner, monitor, context.settings).terms)
    if not dice:
        return Hint("no-recovery-dice")
    return Hint("recovery", {"monitor": monitor, "duration": wait, "dice": dice})


def _hazards(runner: Runner) -> Iterator[Hint]:
    if runner.burning:
        yield Hint("burning", {"power": runner.burning})
    if runner.acid:
        yield Hint("acid", {"rounds": runner.acid})
    if runner.narcojet:
        yield Hint("narcojet", {"power": runner.narcojet})
    if "stim" in runner.timers:
        yield Hint("crash", {"duration": runner.timers["stim"], "power": patches.crash_power(runner)})
    if runner.cold and "thaw" not in runner.timers:
        yield Hint("cold")
    if runner.cloud:
        yield Hint("cloud", {"rounds": runner.cloud})
    if runner.exhaustion and "exhaustion" in runner.timers:
        yield Hint("exhaustion", {"duration": runner.timers["exhaustion"], "threshold": runner.exhaustion.periods + 1})
    if runner.run:
        free = max(0, runner.run.free - runner.run.periods)
        if runner.run.pace == "sprint":
            yield Hint("sprint", {"rounds": free})
        else:
            yield Hint("jog", {"duration": runner.timers.get("jog", 0) + free * JOG_PERIOD})
