"""Values and effects that the GM sets with no roll."""

from bot.games.anarchy.rules import hazards
from bot.games.anarchy.rules.healing import patches
from bot.games.anarchy.rules.monitors import back_on_feet
from bot.games.anarchy.rules.runner import Run, Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.sheet import Sheet
from bot.rules.limits import DAY, HOUR, MAX_DAMAGE, MINUTE
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context
from bot.rules.sheets.body import Stats

POWERED = ("acid", "burning", "dazzled", "slowed", "narcojet", "cloud")
FLAGS = ("stabilized", "weakened", "infected", "prone", "collapsed", "boosted")
EFFECTS = (*POWERED, "cold", *FLAGS, "stim", "trauma", "exhaustion", "running", "in-care")


def revise(runner: Runner, sheet: Sheet, gauges: Stats) -> None:
    had_room = runner.physical < runner.physical_max
    runner.sheet = sheet
    physical = min(int(gauges.get("physical", runner.physical)), runner.lethal)
    stun = min(int(gauges["stun"]), runner.stun_max) if "stun" in gauges else runner.stun
    # The boxes added can be treated like any wound, but start no deadline (A19).
    runner.physical_set += max(0, physical - runner.physical)
    runner.stun_set += max(0, stun - runner.stun)
    runner.physical, runner.stun = physical, stun
    if had_room and runner.physical >= runner.physical_max:
        runner.stabilized, runner.first_result = False, None
    if gauges.get("physical") == 0:
        back_on_feet(runner)


def set_effect(runner: Runner, effect: str, power: int | None, context: Context[Settings]) -> None:
    if effect in (*POWERED, "cold") and power is None:
        raise Refusal("effect-needs-power", effect=effect)
    if effect in POWERED:
        setattr(runner, effect, min(power or 0, MAX_DAMAGE))
    elif effect == "cold":
        # Cold is a kind of stun box: the power says how many there are.
        boxes = min(power or 0, runner.cold + runner.stun_room)
        runner.stun, runner.cold = runner.healable_stun + boxes, boxes
        runner.timers.pop("thaw", None)
    elif effect in FLAGS:
        setattr(runner, effect, True)
    elif effect == "stim":
        patches.apply_stim(runner, context)
    elif effect == "trauma":
        patches.apply_trauma(runner, context)
    elif effect == "exhaustion":
        hazards.start_exhaustion(runner, power * HOUR if power else DAY, context)
    elif effect == "running":
        if not runner.can_act:
            raise Refusal("cannot-run")
        runner.run = Run(pace=runner.run.pace if runner.run else "sprint", free=power or runner.sheet.strength)
    else:
        raise Refusal("effect-not-settable", effect=effect)
    context.emit("effect-set", effect=effect)


def end_effect(runner: Runner, effect: str, context: Context[Settings]) -> None:
    if effect == "cold":
        runner.timers.setdefault("thaw", MINUTE)
        context.emit("warms-up")
        return
    if effect in POWERED:
        setattr(runner, effect, 0)
    elif effect in FLAGS:
        setattr(runner, effect, False)
    elif effect == "trauma":
        del runner.timers["trauma"]
    else:
        setattr(runner, {"running": "run", "in-care": "care"}.get(effect, effect), None)
    if effect == "stabilized":
        runner.first_result = None
    context.emit("effect-ends", effect=effect)


def end_combat(runner: Runner, context: Context[Settings]) -> None:
    """Being slowed by earth lasts only as long as the fight (A40)."""
    if runner.slowed:
        end_effect(runner, "slowed", context)
