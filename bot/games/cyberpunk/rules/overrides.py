"""Values and effects that the GM sets with no roll."""

from typing import cast, get_args

from bot.games.cyberpunk.rules.punk import Daze, Haemorrhage, Limb, Punk, Sheet, Tier
from bot.games.cyberpunk.rules.saves import daze
from bot.games.cyberpunk.rules.settings import Settings
from bot.games.cyberpunk.rules.wounds import release
from bot.rules.limits import HOUR, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context
from bot.rules.sheets.body import Stats

FLAGS = ("stabilized", "still", "choke", "coma")
DAZES = get_args(Daze)
EFFECTS = (
    *(f"bleeding-{source}" for source in get_args(Haemorrhage)),
    *(f"{harm}-{limb}" for harm in ("broken", "lost") for limb in get_args(Limb)),
    *FLAGS,
    *DAZES,
    "treated",
    "in-care",
)
DEFAULT_STABLE_HOURS = 24


def revise(punk: Punk, sheet: Sheet, gauges: Stats) -> None:
    punk.sheet = sheet
    if "wounds" in gauges:
        # As in Anarchy, where death is a number of boxes, setting the wounds takes a death back.
        punk.wounds, punk.dead = int(gauges["wounds"]), False
        if not punk.wounds:
            punk.treated, punk.stabilized = None, False


def set_effect(punk: Punk, effect: str, power: int | None, context: Context[Settings]) -> None:
    harm, _, place = effect.partition("-")
    if effect == "coma" and punk.tier is not Tier.MORTAL:
        raise Refusal("coma-needs-mortal")
    if effect in FLAGS:
        setattr(punk, effect, True)
        if effect == "stabilized" and (power or punk.tier is Tier.MORTAL):
            punk.timers["stabilized"] = (power or DEFAULT_STABLE_HOURS) * HOUR
    elif effect in DAZES:
        if power is None:
            raise Refusal("effect-needs-power", effect=effect)
        _clear(punk, cast(Daze, effect))
        daze(punk, cast(Daze, effect), min(power, MAX_STAT - 1), context)
        return
    elif effect == "treated":
        punk.treated, punk.coma = "surgery", False
    elif harm == "bleeding":
        punk.bleeding = list(dict.fromkeys([*punk.bleeding, cast(Haemorrhage, place)]))
    elif harm in ("broken", "lost"):
        punk.limbs[cast(Limb, place)] = "lost" if harm == "lost" else "broken"
    else:
        raise Refusal("effect-not-settable", effect=effect)
    context.emit("effect-set", effect=effect)


def _clear(punk: Punk, kind: Daze) -> None:
    punk.dazes.pop(kind, None)
    punk.timers.pop(kind, None)
    if kind == "unconscious":
        punk.stun_after = 0


def end_effect(punk: Punk, effect: str, context: Context[Settings]) -> None:
    harm, _, place = effect.partition("-")
    if effect == "choke":
        release(punk)
    elif effect in FLAGS:
        setattr(punk, effect, False)
    elif effect in DAZES:
        _clear(punk, cast(Daze, effect))
    elif effect == "treated":
        punk.treated = None
    elif effect == "in-care":
        punk.care = None
    elif harm == "bleeding":
        punk.bleeding.remove(cast(Haemorrhage, place))
    else:
        del punk.limbs[cast(Limb, place)]
    context.emit("effect-ends", effect=effect)
