"""Filling and clearing boxes, and agony."""

from typing import Literal

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.words import Monitor
from bot.rules.dice.rolls import PoolRoll
from bot.rules.limits import MINUTE
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context, Died
from bot.rules.resolution.steps import Hit

Mendable = Literal["physical", "stun", "armor"]


def hit(runner: Runner, blow: Hit, context: Context[Settings]) -> None:
    """Plain damage, less what armour stops if the blow allows it (A13)."""
    if shrugs_off(runner, "stun" if blow.kind == "stun" else "physical", context):
        return
    boxes, test, soak = blow.amount, None, blow.soak or context.settings.damage_soak
    if soak == "roll":
        test = context.roll_pool("armor", pools.armor_pool(runner))
        boxes -= test.hits
    elif soak == "absorb":
        boxes -= lose_armor(runner, boxes, context)
    take(runner, "stun" if blow.kind == "stun" else "physical", boxes, context, test)


def is_immune(runner: Runner, monitor: Monitor | None) -> bool:
    """Stun does nothing to a machine (A59)."""
    return monitor == "stun" and runner.sheet.is_machine


def shrugs_off(runner: Runner, monitor: Monitor, context: Context[Settings]) -> bool:
    """Whether they are immune to such damage, which is then announced. No armour is rolled or lost."""
    if proof := is_immune(runner, monitor):
        context.emit("machine-unaffected")
    return proof


def take(
    runner: Runner,
    monitor: Monitor,
    boxes: int,
    context: Context[Settings],
    test: PoolRoll | None = None,
    *,
    cold: bool = False,
) -> None:
    """Fills boxes, with stun overflowing to physical (A8).

    `test` is the roll that Edge could improve to avert a death.
    """
    if boxes <= 0 or is_immune(runner, monitor):
        context.emit("unharmed")
        return
    stun = min(boxes, runner.stun_room) if monitor == "stun" else 0
    physical = boxes - stun
    if runner.physical + physical >= runner.lethal:
        context.tempt_fate(test, runner.edge)
    runner.rested = 0
    if stun:
        runner.stun += stun
        if cold:
            runner.cold += stun
        else:
            runner.stun_set += stun
        context.emit("stun", boxes=stun)
    if physical:
        if not (context.extra or runner.sheet.is_machine):
            runner.timers.setdefault("first-aid", context.settings.first_aid_minutes * MINUTE)
        context.emit("overflow" if monitor == "stun" else "physical", boxes=physical)
        _fill_physical(runner, physical)
        runner.physical_set += physical
    if runner.care:
        runner.care = None
        context.emit("care-interrupted")


def slip(runner: Runner, cause: str, context: Context[Settings], test: PoolRoll | None) -> None:
    """Fills one box for agony or infection. It is no new wound, so it adds nothing to treat and interrupts no care."""
    if runner.physical + 1 >= runner.lethal:
        context.tempt_fate(test, runner.edge)
    context.emit(f"slips-{cause}")
    _fill_physical(runner, 1)


def _fill_physical(runner: Runner, boxes: int) -> None:
    runner.physical = min(runner.physical + boxes, runner.lethal)
    runner.stabilized = False
    runner.first_result = None
    if runner.is_dead:
        raise Died


def heal(runner: Runner, monitor: Monitor, boxes: int, context: Context[Settings]) -> int:
    boxes = max(0, min(boxes, runner.physical if monitor == "physical" else runner.healable_stun))
    if not boxes:
        return 0
    context.emit("healed", boxes=boxes, monitor=monitor)
    if monitor == "stun":
        runner.stun -= boxes
    else:
        runner.physical -= boxes
        if not runner.physical:
            back_on_feet(runner)
    return boxes


def back_on_feet(runner: Runner) -> None:
    """Ends the after-effects of a stabilisation (A16)."""
    runner.weakened = runner.stabilized = False
    runner.first_result = None


def lose_armor(runner: Runner, points: int, context: Context[Settings]) -> int:
    lost = min(points, runner.armor)
    if lost:
        runner.armor -= lost
        context.emit("armor-lost", points=lost, left=runner.armor)
    return lost


def costs_a_box(hits: int, complication: bool) -> bool:
    """An agony test costs a box on a failure or a complication (A10)."""
    return not hits or complication


def agony_test(runner: Runner, context: Context[Settings], *, edge: bool = False) -> None:
    """A dying character slips by one box on a failure or a complication."""
    roll = context.roll_pool("agony", pools.agony_pool(runner, context.settings), threshold=1, edge=edge)
    runner.agony_tests += 1
    if costs_a_box(roll.hits, roll.complication):
        slip(runner, "agony", context, roll)
    else:
        context.emit("agony-holds")


def mend(runner: Runner, what: Mendable, context: Context[Settings]) -> None:
    """Restores the one box or point of armour that an Anarchy point buys (A14)."""
    if runner.dying:
        raise Refusal("anarchy-on-dying")
    if what == "armor" and runner.armor < runner.sheet.armor:
        runner.armor += 1
        context.emit("armor-mended", left=runner.armor)
    elif what == "stun" and runner.cold and not runner.healable_stun:
        runner.cold -= 1
        heal(runner, "stun", 1, context)
    elif what == "armor" or not heal(runner, what, 1, context):
        raise Refusal("nothing-to-mend")


def spend_anarchy(runner: Runner, context: Context[Settings]) -> None:
    if not runner.anarchy:
        raise Refusal("no-anarchy")
    runner.anarchy -= 1
    context.emit("anarchy-spent", left=runner.anarchy)


def buy_boost(runner: Runner, context: Context[Settings]) -> None:
    """Extra dice for the next test. Boosts do not stack (A56)."""
    if runner.boosted:
        raise Refusal("already-boosted")
    runner.boosted = True
    context.emit("boosted")
