"""The eight elements, temperature, ice and electric shocks (A31 to A40, and A61)."""

import math
from collections.abc import Callable
from typing import Literal

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.monitors import lose_armor, shrugs_off, take
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.words import ElementName, Monitor
from bot.rules.dice.rolls import Term, Terms
from bot.rules.limits import MAX_DAMAGE, MAX_STAT, Power, Stat
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Step
from bot.rules.sheets.body import NamedEffect, Scope

# The monitor that each element damages. Light does none, and air only by its debris.
HARMS: dict[ElementName, Monitor] = {
    "acid": "physical", "fire": "physical", "water": "stun", "electricity": "stun", "cold": "stun", "earth": "stun",
}  # fmt: skip
# What a shock costs a device, for each 1 of its defence that it fails to resist.
DICE_PER_ONE = 2


class Exposure(Step):
    step: Literal["element"] = "element"
    element: ElementName
    power: Power
    rounds: Power | None = None
    ignition: Stat | None = None
    debris: Monitor | None = None

    @property
    def duration(self) -> int:
        return self.power if self.rounds is None else self.rounds


class Ice(Step):
    step: Literal["ice"] = "ice"
    power: Power


def temperature(celsius: float) -> tuple[ElementName, int]:
    """The element and the power of a heat or a cold (A38)."""
    if celsius >= 50:
        return "fire", 1 + math.floor((celsius - 50) / 10)
    return "cold", 1 + math.floor(-celsius / 10) if celsius <= 0 else 0


def expose(runner: Runner, exposure: Exposure, context: Context[Settings]) -> None:
    if not exposure.power:
        context.emit("no-power")
        return
    context.emit("exposed", element=exposure.element, power=exposure.power)
    ELEMENTS[exposure.element](runner, exposure, context)


def protection(runner: Runner, element: ElementName) -> Terms:
    """The element's own armour test, if it allows one (A31, A35, A37)."""
    if element == "electricity" and not runner.sheet.insulated:
        return ()
    return pools.armor_pool(runner, halved=element == "cold")


def _damage(
    runner: Runner, element: ElementName, power: int, context: Context[Settings], debris: Monitor | None = None
) -> None:
    if shrugs_off(runner, debris or HARMS[element], context):
        return
    pool = protection(runner, element)
    test = context.roll_pool("armor", pool) if pool else None
    take(runner, debris or HARMS[element], power - (test.hits if test else 0), context, test, cold=element == "cold")


def skill_hits(
    runner: Runner, skill: str, context: Context[Settings], threshold: int | None = None, on: Scope = "all"
) -> int:
    """A test that a hazard calls for. Someone who cannot act makes none."""
    if not runner.can_act:
        return 0
    return context.roll_pool(skill, pools.skill_pool(runner, skill, context.settings, on), threshold=threshold).hits


def _push(runner: Runner, skill: str, power: int, context: Context[Settings]) -> None:
    meters = power - skill_hits(runner, skill, context)
    if meters > 0:
        runner.prone = True
        context.emit("pushed", meters=meters)
    else:
        context.emit("keeps-footing")


def _acid(runner: Runner, exposure: Exposure, context: Context[Settings]) -> None:
    _damage(runner, "acid", exposure.power, context)
    lose_armor(runner, 2 * exposure.power, context)
    runner.acid = max(runner.acid, exposure.duration)
    context.emit("acid-smoke")


def _air(runner: Runner, exposure: Exposure, context: Context[Settings]) -> None:
    if exposure.duration:
        runner.cloud = max(runner.cloud, exposure.duration)
        context.emit("cloud", rounds=exposure.duration)
    if exposure.debris:
        context.emit("debris")
        _damage(runner, "air", exposure.power, context, exposure.debris)
    _push(runner, "acrobatics", exposure.power, context)


def _water(runner: Runner, exposure: Exposure, context: Context[Settings]) -> None:
    _damage(runner, "water", exposure.power, context)
    _push(runner, "athletics", exposure.power, context)


def _electricity(runner: Runner, exposure: Exposure, context: Context[Settings]) -> None:
    if runner.sheet.is_machine:
        # Outside an attack it has made no defence test, so the GM gives the 1s.
        context.emit("machine-shocked")
        return
    _damage(runner, "electricity", exposure.power, context)
    context.emit("grounding")


def _fire(runner: Runner, exposure: Exposure, context: Context[Settings]) -> None:
    _damage(runner, "fire", exposure.power, context)
    if exposure.ignition is None:
        return
    material = (Term("material", exposure.ignition),)
    if context.roll_pool("ignition", material, threshold=exposure.power, personal=False).failed:
        runner.burning = max(runner.burning, exposure.power)
        context.emit("catches-fire", power=runner.burning)


def _cold(runner: Runner, exposure: Exposure, context: Context[Settings]) -> None:
    runner.timers.pop("thaw", None)
    _damage(runner, "cold", exposure.power, context)
    context.emit("frost")


def _light(runner: Runner, exposure: Exposure, context: Context[Settings]) -> None:
    if runner.sheet.antiflash:
        context.emit("antiflash")
        return
    runner.dazzled = max(runner.dazzled, exposure.power)
    resist_glare(runner, context)
    runner.glare_tested = context.acted


def _earth(runner: Runner, exposure: Exposure, context: Context[Settings]) -> None:
    _damage(runner, "earth", exposure.power, context)
    lost = exposure.power - context.roll_pool("earth", pools.earth_pool(runner)).hits
    if lost > 0:
        runner.slowed = min(runner.slowed + lost, MAX_DAMAGE)
        context.emit("slowed", power=runner.slowed)


ELEMENTS: dict[ElementName, Callable[[Runner, Exposure, Context], None]] = {
    "acid": _acid,
    "air": _air,
    "water": _water,
    "electricity": _electricity,
    "fire": _fire,
    "cold": _cold,
    "light": _light,
    "earth": _earth,
}


def cross_ice(runner: Runner, ice: Ice, context: Context[Settings]) -> None:
    """Acrobatics against the ice's power, or a fall (A37)."""
    if not ice.power:
        context.emit("no-power")
    elif skill_hits(runner, "acrobatics", context, ice.power) < ice.power:
        runner.prone = True
        context.emit("falls-prone")
    else:
        context.emit("keeps-footing")


def corrode(runner: Runner, context: Context[Settings]) -> None:
    lose_armor(runner, 1, context)
    runner.acid -= 1
    if not runner.acid:
        context.emit("effect-ends", effect="acid")


def burn(runner: Runner, context: Context[Settings]) -> None:
    runner.burning -= 1
    if runner.burning:
        context.emit("burns", power=runner.burning)
        _damage(runner, "fire", runner.burning, context)
    else:
        context.emit("effect-ends", effect="burning")


def resist_glare(runner: Runner, context: Context[Settings]) -> None:
    runner.dazzled = max(0, runner.dazzled - context.roll_pool("glare", pools.glare_pool(runner)).hits)
    if runner.dazzled:
        context.emit("dazzled", power=runner.dazzled)
    else:
        context.emit("sees-clearly")


def thin_cloud(runner: Runner, context: Context[Settings]) -> None:
    runner.cloud -= 1
    if not runner.cloud:
        context.emit("cloud-lifts")


def thaw(runner: Runner, context: Context[Settings]) -> None:
    runner.cold -= 1
    runner.stun -= 1
    context.emit("healed", boxes=1, monitor="stun")


def _dice_lost(ones: int, pool: Terms, context: Context[Settings]) -> int:
    """The dice that a shock costs a device: it rolls `pool`, and each hit cancels one of the 1s of its defence."""
    hits = context.roll_pool("device", pool, personal=False).hits if ones else 0
    return DICE_PER_ONE * max(0, ones - hits)


def _resistance(dice: int) -> Terms:
    return (Term("device-resistance", dice),)


def shock_device(ones: int, resistance: int, context: Context[Settings]) -> None:
    """For a device that has no sheet: the GM is told what it loses."""
    if dice := _dice_lost(ones, _resistance(resistance), context):
        context.emit("device-glitches", dice=dice)
    else:
        context.emit("device-holds")


def shock_machine(machine: Runner, ones: int, context: Context[Settings], resistance: int | None = None) -> None:
    """Shocks a machine, which resists with its armour unless a Resistance is given, and loses dice for one turn."""
    dice = _dice_lost(ones, pools.armor_pool(machine) if resistance is None else _resistance(resistance), context)
    if not dice:
        context.emit("machine-holds")
        return
    context.emit("machine-glitches", dice=dice)
    context.emit("may-reboot")
    effect = NamedEffect(name="shock", rounds=1, spared=context.acted, ours=True)
    # Shocks that end together are one effect.
    earlier = [one for one in machine.named if one.model_copy(update={"dice": 0}) == effect]
    dice = min(dice - sum(one.dice for one in earlier), MAX_STAT)
    machine.named = [*(one for one in machine.named if one not in earlier), effect.model_copy(update={"dice": -dice})]


def freeze_material(dice: int, power: int, context: Context[Settings]) -> None:
    """A material freezes unless its hits reach the cold's power (A37)."""
    if power and context.roll_pool("freezing", (Term("material", dice),), threshold=power, personal=False).failed:
        context.emit("freezes")
    else:
        context.emit("does-not-freeze")
