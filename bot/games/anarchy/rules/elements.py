"""The eight elements, temperature and ice: A31 to A40."""

import math
from collections.abc import Callable
from typing import Literal

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.monitors import lose_armor, take
from bot.games.anarchy.rules.runner import Runner
from bot.rules.dice.rolls import Term, Terms
from bot.rules.limits import MAX_DAMAGE, Power, Stat
from bot.rules.resolution.context import Scene
from bot.rules.settings import Frozen
from bot.rules.sheets.body import Monitor
from bot.rules.sheets.gear import ElementName as ElementName

# The monitor that each element damages. Light does none, and air only by its debris.
HARMS: dict[ElementName, Monitor] = {
    "acid": "physical", "fire": "physical", "water": "stun", "electricity": "stun", "cold": "stun", "earth": "stun",
}  # fmt: skip


class Exposure(Frozen):
    step: Literal["element"] = "element"
    element: ElementName
    power: Power
    rounds: Power | None = None
    ignition: Stat | None = None
    debris: Monitor | None = None

    @property
    def duration(self) -> int:
        return self.power if self.rounds is None else self.rounds


class Ice(Frozen):
    step: Literal["ice"] = "ice"
    power: Power


def temperature(celsius: float) -> tuple[ElementName, int]:
    """A38."""
    if celsius >= 50:
        return "fire", 1 + math.floor((celsius - 50) / 10)
    return "cold", 1 + math.floor(-celsius / 10) if celsius <= 0 else 0


def expose(runner: Runner, exposure: Exposure, scene: Scene) -> None:
    if not exposure.power:
        scene.emit("no-power")
        return
    scene.emit("exposed", element=exposure.element, power=exposure.power)
    ELEMENTS[exposure.element](runner, exposure, scene)


def protection(runner: Runner, element: ElementName) -> Terms:
    """A31, A35, A37: the element's own armour test, if it allows one."""
    if element == "electricity" and (runner.sheet.metallic or not runner.sheet.nonconductive):
        return ()
    return pools.armor_pool(runner, halved=element == "cold")


def _damage(runner: Runner, element: ElementName, power: int, scene: Scene, debris: Monitor | None = None) -> None:
    pool = protection(runner, element)
    test = scene.roll_pool("armor", pool) if pool else None
    take(runner, debris or HARMS[element], power - (test.hits if test else 0), scene, test, cold=element == "cold")


def skill_hits(runner: Runner, skill: str, scene: Scene, threshold: int | None = None) -> int:
    """Someone who cannot act makes no test."""
    if not runner.can_act:
        return 0
    return scene.roll_pool(skill, pools.skill_pool(runner, skill, scene.settings), threshold=threshold).hits


def _push(runner: Runner, skill: str, power: int, scene: Scene) -> None:
    meters = power - skill_hits(runner, skill, scene)
    if meters > 0:
        runner.prone = True
        scene.emit("pushed", meters=meters)
    else:
        scene.emit("keeps-footing")


def _acid(runner: Runner, exposure: Exposure, scene: Scene) -> None:
    _damage(runner, "acid", exposure.power, scene)
    lose_armor(runner, 2 * exposure.power, scene)
    runner.acid = max(runner.acid, exposure.duration)
    scene.emit("acid-smoke")


def _air(runner: Runner, exposure: Exposure, scene: Scene) -> None:
    if exposure.duration:
        runner.cloud = max(runner.cloud, exposure.duration)
        scene.emit("cloud", rounds=exposure.duration)
    if exposure.debris:
        scene.emit("debris")
        _damage(runner, "air", exposure.power, scene, exposure.debris)
    _push(runner, "acrobatics", exposure.power, scene)


def _water(runner: Runner, exposure: Exposure, scene: Scene) -> None:
    _damage(runner, "water", exposure.power, scene)
    _push(runner, "athletics", exposure.power, scene)


def _electricity(runner: Runner, exposure: Exposure, scene: Scene) -> None:
    _damage(runner, "electricity", exposure.power, scene)
    scene.emit("grounding")


def _fire(runner: Runner, exposure: Exposure, scene: Scene) -> None:
    _damage(runner, "fire", exposure.power, scene)
    if exposure.ignition is None:
        return
    material = (Term("material", exposure.ignition),)
    if scene.roll_pool("ignition", material, threshold=exposure.power, personal=False).failed:
        runner.burning = max(runner.burning, exposure.power)
        scene.emit("catches-fire", power=runner.burning)


def _cold(runner: Runner, exposure: Exposure, scene: Scene) -> None:
    runner.timers.pop("thaw", None)
    _damage(runner, "cold", exposure.power, scene)
    scene.emit("frost")


def _light(runner: Runner, exposure: Exposure, scene: Scene) -> None:
    if runner.sheet.antiflash:
        scene.emit("antiflash")
        return
    runner.dazzled = max(runner.dazzled, exposure.power)
    resist_glare(runner, scene)


def _earth(runner: Runner, exposure: Exposure, scene: Scene) -> None:
    _damage(runner, "earth", exposure.power, scene)
    lost = exposure.power - scene.roll_pool("earth", pools.earth_pool(runner)).hits
    if lost > 0:
        runner.slowed = min(runner.slowed + lost, MAX_DAMAGE)
        scene.emit("slowed", power=runner.slowed)


ELEMENTS: dict[ElementName, Callable[[Runner, Exposure, Scene], None]] = {
    "acid": _acid,
    "air": _air,
    "water": _water,
    "electricity": _electricity,
    "fire": _fire,
    "cold": _cold,
    "light": _light,
    "earth": _earth,
}


def cross_ice(runner: Runner, ice: Ice, scene: Scene) -> None:
    """A37."""
    if not ice.power:
        scene.emit("no-power")
    elif skill_hits(runner, "acrobatics", scene, ice.power) < ice.power:
        runner.prone = True
        scene.emit("falls-prone")
    else:
        scene.emit("keeps-footing")


def corrode(runner: Runner, scene: Scene) -> None:
    lose_armor(runner, 1, scene)
    runner.acid -= 1
    if not runner.acid:
        scene.emit("effect-ends", effect="acid")


def burn(runner: Runner, scene: Scene) -> None:
    runner.burning -= 1
    if runner.burning:
        scene.emit("burns", power=runner.burning)
        _damage(runner, "fire", runner.burning, scene)
    else:
        scene.emit("effect-ends", effect="burning")


def resist_glare(runner: Runner, scene: Scene) -> None:
    runner.dazzled = max(0, runner.dazzled - scene.roll_pool("glare", pools.glare_pool(runner)).hits)
    if runner.dazzled:
        scene.emit("dazzled", power=runner.dazzled)
    else:
        scene.emit("sees-clearly")


def thin_cloud(runner: Runner, scene: Scene) -> None:
    runner.cloud -= 1
    if not runner.cloud:
        scene.emit("cloud-lifts")


def thaw(runner: Runner, scene: Scene) -> None:
    runner.cold -= 1
    runner.stun -= 1
    scene.emit("healed", boxes=1, monitor="stun")


def shock_device(ones: int, resistance: int, scene: Scene) -> None:
    """A35."""
    left = ones - scene.roll_pool("device", (Term("device-resistance", resistance),), personal=False).hits
    if left > 0:
        scene.emit("device-glitches", dice=2 * left)
    else:
        scene.emit("device-holds")


def freeze_material(dice: int, power: int, scene: Scene) -> None:
    """A37."""
    if power and scene.roll_pool("freezing", (Term("material", dice),), threshold=power, personal=False).failed:
        scene.emit("freezes")
    else:
        scene.emit("does-not-freeze")
