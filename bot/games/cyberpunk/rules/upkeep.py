"""What time does to a wounded character, in order: bleeding, healing, dazes, then saves (C17)."""

from dataclasses import replace

from bot.games.cyberpunk.rules.care import knit, restore, still_applies
from bot.games.cyberpunk.rules.punk import Punk, Tier, Timer
from bot.games.cyberpunk.rules.saves import COMA_PERIOD, SAVE_PERIOD, daze, tier_save
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.limits import DAY, MAX_COUNT, MINUTE
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import OwedRoll, Upkeep

STILL_BLEEDING_PERIOD = 15 * MINUTE


def upkeep(punk: Punk, tick: Upkeep, context: Context[Settings]) -> None:
    if punk.owed is not None:
        roll_owed(punk, OwedRoll(), context)
    if context.acted:
        # Whatever starts now starts between two turns.
        context = replace(context, acted=False)
    if advance(punk, tick, context):
        if tick.round_end and context.asks:
            punk.owed = context.entry
        else:
            tier_save(punk, context)


def advance(punk: Punk, tick: Upkeep, context: Context[Settings]) -> bool:
    """Plays all of the upkeep that needs no die, and says whether a save falls due."""
    resting, tier = tick.repose is not None, punk.tier
    punk.elapse(tick.seconds)
    round_passes = punk.ran_out("round") or tick.round_end

    # An NPC keeps still during a skip (T5).
    bled = _bleed(punk, round_passes, resting or (context.npc and not tick.round_end), context)
    if round_passes and punk.bruises:
        punk.bruises -= 1
        restore(punk, 1, context)
    if tick.round_end:
        punk.rested = 0
    elif resting and not context.extra:
        punk.rested = (punk.rested + tick.seconds) % DAY
        if not punk.rested and heals_by_rest(punk):
            restore(punk, context.settings.daily_healing, context)
        knit(punk, tick.seconds, context)
    if bled and punk.tier > tier:
        context.emit("reaches-tier", tier=punk.tier.label)
    _count_down(punk, tick.round_end, context)
    if tick.round_end:
        context.close_round(punk)

    punk.coma = punk.coma and punk.tier is Tier.MORTAL
    periodic = (punk.ran_out("save") or tick.round_end) and punk.saves_periodically and not context.extra
    hourly = punk.came_round("coma", COMA_PERIOD) and punk.coma
    if punk.ran_out("stabilized"):
        punk.stabilized = False
        # To one who has been treated since, it changes nothing, and would read as a relapse.
        if not punk.mending:
            context.emit("effect-ends", effect="stabilized")
    worse = bled and (punk.tier > tier or context.settings.bleeding_saves == "point")
    return (worse and punk.tier > Tier.LIGHT) or periodic or hourly


def _bleed(punk: Punk, round_passes: bool, resting: bool, context: Context[Settings]) -> bool:
    """A haemorrhage adds a point each round, or each quarter of an hour to one who keeps still (C15)."""
    if not punk.bleeding or context.extra:
        return False
    points = 0
    if round_passes and not punk.is_still(resting):
        points, punk.timers["bleeding"] = 1, STILL_BLEEDING_PERIOD
    while punk.came_round("bleeding", STILL_BLEEDING_PERIOD):
        points += 1
    if points:
        punk.wounds = min(punk.wounds + points, MAX_COUNT)
        context.emit("bleeds", points=points)
    return bool(points)


def _count_down(punk: Punk, round_end: bool, context: Context[Settings]) -> None:
    """Being stunned or unconscious ends after its rounds or its minutes, whichever come first (C6, C7)."""
    blacked_out = "unconscious" in punk.dazes
    for kind in list(punk.dazes):
        punk.dazes[kind] -= round_end
        if punk.ran_out(kind) or punk.dazes[kind] <= 0:
            del punk.dazes[kind]
            punk.timers.pop(kind, None)
    if blacked_out and "unconscious" not in punk.dazes and punk.stun_after:
        daze(punk, "stunned", punk.stun_after, context)
        punk.stun_after = 0


def roll_owed(punk: Punk, owed: OwedRoll, context: Context[Settings]) -> None:
    punk.owed = None
    tier_save(punk, context)


def heals_by_rest(punk: Punk) -> bool:
    """Rest heals one who is not bleeding, and above serious wounds only once they are treated (C21)."""
    return bool(punk.wounds) and not punk.bleeding and (punk.tier <= Tier.SERIOUS or punk.mending)


def rest_deadline(punk: Punk, resting: bool, context: Context[Settings]) -> int | None:
    if not resting or context.extra:
        return None
    return min([*punk.knitting.values(), *[DAY - punk.rested] * heals_by_rest(punk)], default=None)


def emergency(punk: Punk, resting: bool) -> str | None:
    return "bleeding" if punk.bleeding and not punk.is_still(resting) else None


def needs_rounds(punk: Punk, resting: bool, context: Context[Settings]) -> bool:
    return bool(punk.bruises) or (not (context.npc or context.extra) and emergency(punk, resting) is not None)


def settle(punk: Punk, context: Context[Settings]) -> None:
    if punk.dead:
        punk.reset(keep=("dead", "limbs", *punk.GAUGES, *punk.RESERVES))
        return
    punk.coma = punk.coma and punk.tier is Tier.MORTAL
    punk.choked = min(punk.choked, punk.wounds)
    punk.bruises = min(punk.bruises, punk.wounds - punk.choked)
    punk.knitting = {limb: left for limb, left in punk.knitting.items() if punk.limbs.get(limb) == "broken"}
    if punk.tier <= Tier.LIGHT:
        punk.owed = None
    if punk.care and not still_applies(punk, punk.care):
        punk.care = None
        context.emit("care-cancelled")
    if not punk.stabilized:
        punk.timers.pop("stabilized", None)
    _run_while(punk, "save", SAVE_PERIOD, punk.saves_periodically and not context.extra)
    _run_while(punk, "coma", COMA_PERIOD, punk.coma and not punk.held and not context.extra)
    _run_while(punk, "bleeding", STILL_BLEEDING_PERIOD, bool(punk.bleeding) and not context.extra)


def _run_while(punk: Punk, timer: Timer, period: int, needed: bool) -> None:
    if needed:
        punk.timers.setdefault(timer, period)
    else:
        punk.timers.pop(timer, None)
