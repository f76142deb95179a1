"""What time does to a runner, and in which order (T2 to T5)."""

from bot.games.anarchy.rules import elements, hazards, pools
from bot.games.anarchy.rules.healing import patches, rest
from bot.games.anarchy.rules.healing.care import still_applies
from bot.games.anarchy.rules.monitors import agony_test
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.rules.dice.rolls import size
from bot.rules.limits import DAY, HOUR, MINUTE
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import OwedRoll, Repose, Upkeep


def upkeep(runner: Runner, tick: Upkeep, context: Context[Settings]) -> None:
    if runner.owed is not None:
        roll_owed(runner, OwedRoll(), context)
    was_dying = runner.dying
    if runner.first_result:
        # Format 1 had no such timer.
        runner.timers.setdefault("other-method", HOUR)
    resting = not tick.round_end and rest.is_resting(runner, tick.repose is not None, context)
    idle = tick.repose is not None or not runner.can_act
    runner.elapse(tick.seconds)
    if tick.round_end:
        runner.rested = 0
    elif resting:
        if runner.rested % HOUR + tick.seconds >= HOUR:
            runner.prone = runner.collapsed = False
            runner.slowed *= context.fighting
        runner.rested = (runner.rested + tick.seconds) % DAY

    if runner.ran_out("first-aid"):
        rest.worsen(runner, "untreated", context)
    if resting:
        rest.recover(runner, tick.repose or Repose(), context)
    if runner.ran_out("round") or tick.round_end:
        _round(runner, context)
        if was_dying and _agonizes(runner, context, skipping=not tick.round_end):
            if tick.round_end and context.asks:
                runner.owed = context.entry
            else:
                agony_test(runner, context)
    _deadlines(runner, context)
    if runner.exhaustion:
        hazards.wear_down(runner, runner.exhaustion, tick, idle, context)
    while runner.run and runner.came_round("jog", hazards.JOG_PERIOD):
        hazards.keep_running(runner, runner.run, context)
    if tick.round_end:
        context.close_round(runner)


def _round(runner: Runner, context: Context[Settings]) -> None:
    if runner.acid:
        elements.corrode(runner, context)
    if runner.burning:
        elements.burn(runner, context)
    if runner.narcojet:
        hazards.resist_narcojet(runner, context)
    if runner.dazzled and not (runner.glare_tested and context.fighting):
        elements.resist_glare(runner, context)
    runner.glare_tested = False
    if runner.cloud:
        elements.thin_cloud(runner, context)
    if runner.run and runner.run.pace == "sprint":
        hazards.keep_running(runner, runner.run, context)


def _deadlines(runner: Runner, context: Context[Settings]) -> None:
    if runner.ran_out("other-method"):
        runner.first_result = None
    if runner.ran_out("trauma"):
        context.emit("effect-ends", effect="trauma")
    if runner.ran_out("stim"):
        patches.crash(runner, context)
    while runner.cold and runner.came_round("thaw", MINUTE):
        elements.thaw(runner, context)


def roll_owed(runner: Runner, owed: OwedRoll, context: Context[Settings]) -> None:
    runner.owed = None
    if runner.dying:
        agony_test(runner, context, edge=owed.edge)


def _agonizes(runner: Runner, context: Context[Settings], *, skipping: bool) -> bool:
    """Whether they roll agony: not under care, not as an extra, and not in a skip under a trauma patch."""
    patched = skipping and "trauma" in runner.timers
    return runner.dying and not (runner.care or patched or context.extra)


def needs_rounds(runner: Runner, resting: bool, context: Context[Settings]) -> bool:
    # With no dice to resist, a glare or a drug on a full monitor stays as it is: no need to play each round.
    glare = runner.dazzled and size(pools.glare_pool(runner))
    drug = runner.narcojet and (size(pools.grit(runner)) or runner.stun_room)
    sprint = runner.run and runner.run.pace == "sprint"
    lasting = runner.acid or runner.burning or runner.cloud or glare or drug or sprint
    return bool(lasting) or _agonizes(runner, context, skipping=True)


def rest_deadline(runner: Runner, asked: bool, context: Context[Settings]) -> int | None:
    """Seconds until rest brings a recovery test, or ends their exhaustion."""
    waits = [rest.deadline(runner, asked, context)]
    if runner.exhaustion and (asked or not runner.can_act):
        waits.append(hazards.NIGHT - runner.exhaustion.slept)
    return min(filter(None, waits), default=None)


def emergency(runner: Runner, resting: bool) -> str | None:
    if runner.dying and not runner.care and "trauma" not in runner.timers:
        return "dying"
    return "sprinting" if runner.run and runner.run.pace == "sprint" else None


def settle(runner: Runner, context: Context[Settings]) -> None:
    if runner.is_dead:
        runner.physical = runner.lethal
        runner.reset(keep=(*runner.GAUGES, *runner.RESERVES))
        return
    if runner.sheet.is_machine:
        # An edit may have made a machine of someone.
        runner.stun = runner.physical_set = runner.narcojet = 0
        runner.stim = runner.exhaustion = runner.run = None
        runner.infected = runner.weakened = False
    runner.cold = min(runner.cold, runner.stun)
    runner.physical_set = min(runner.physical_set, runner.physical)
    runner.stun_set = min(runner.stun_set, runner.healable_stun)
    if not (runner.physical or runner.healable_stun):
        runner.missed_recovery = False
    runner.glare_tested = runner.glare_tested and bool(runner.dazzled)
    if not runner.dying:
        runner.agony_tests = runner.failed_stabilizations = 0
        runner.owed = None
    if runner.run and not runner.can_act:
        runner.run = None
        context.emit("effect-ends", effect="running")
    if runner.care and not still_applies(runner, runner.care):
        runner.care = None
        context.emit("care-cancelled")
    if runner.timers:
        needed = {
            "first-aid": runner.physical_set,
            "other-method": runner.first_result,
            "stim": runner.stim,
            "thaw": runner.cold,
            "exhaustion": runner.exhaustion,
            "jog": runner.run and runner.run.pace == "jog",
        }
        runner.timers = {name: left for name, left in runner.timers.items() if needed.get(name, True)}
