"""The GM's hand: values and effects set with no roll."""

from typing import cast, get_args

from bot.rules.body import Stats
from bot.rules.cyberpunk.punk import Haemorrhage, Punk, Sheet, Tier
from bot.rules.cyberpunk.wounds import release
from bot.rules.limits import HOUR
from bot.rules.refusal import Refusal
from bot.rules.scene import Scene
from bot.rules.steps import Limb

FLAGS = ("stabilized", "treated", "still", "choke")
EFFECTS = (
    *(f"bleeding-{source}" for source in get_args(Haemorrhage)),
    *(f"{harm}-{limb}" for harm in ("broken", "lost") for limb in get_args(Limb)),
    *FLAGS,
    "in-care",
)


def revise(punk: Punk, sheet: Sheet, gauges: Stats) -> None:
    tier, punk.sheet = punk.tier, sheet
    punk.wounds = int(gauges.get("wounds", punk.wounds))
    if gauges.get("wounds") == 0:
        punk.treated = punk.stabilized = False
    if tier < punk.tier == Tier.MORTAL:
        punk.stabilized = False


def set_effect(punk: Punk, effect: str, power: int | None, scene: Scene) -> None:
    harm, _, place = effect.partition("-")
    if effect in FLAGS:
        setattr(punk, effect, True)
        if effect == "treated":
            punk.coma = False
        elif effect == "stabilized" and power:
            punk.timers["stabilized"] = power * HOUR
    elif harm == "bleeding":
        punk.bleeding = list(dict.fromkeys([*punk.bleeding, cast(Haemorrhage, place)]))
    elif harm in ("broken", "lost"):
        punk.limbs[cast(Limb, place)] = "lost" if harm == "lost" else "broken"
    else:
        raise Refusal("effect-not-settable", effect=effect)
    scene.emit("effect-set", effect=effect)


def end_effect(punk: Punk, effect: str, scene: Scene) -> None:
    harm, _, place = effect.partition("-")
    if effect == "choke":
        release(punk)
    elif effect in FLAGS:
        setattr(punk, effect, False)
    elif effect == "in-care":
        punk.care = None
    elif harm == "bleeding":
        punk.bleeding.remove(cast(Haemorrhage, place))
    else:
        del punk.limbs[cast(Limb, place)]
    scene.emit("effect-ends", effect=effect)
