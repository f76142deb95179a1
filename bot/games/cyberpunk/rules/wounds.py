"""Hits and where they land (C11 to C16)."""

from typing import cast

from bot.games.cyberpunk.rules.punk import Haemorrhage, Limb, Punk
from bot.games.cyberpunk.rules.saves import death_save, tier_save
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.limits import MAX_COUNT
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Hit
from bot.rules.words import Location


def hit(punk: Punk, blow: Hit, context: Context[Settings]) -> None:
    if points := injure(punk, blow, context):
        faced_death = tier_save(punk, context)
        if threatens_life(punk, blow.location, points) and not faced_death:
            death_save(punk, context)


def threatens_life(punk: Punk, location: Location | None, points: int) -> bool:
    """Two tiers to the head in one blow call for a death save (C12)."""
    return location == "head" and points >= 2 * punk.sheet.body


def injure(punk: Punk, blow: Hit, context: Context[Settings]) -> int:
    """All that a hit does before any save. Returns the points taken."""
    location, points = blow.location or "torso", blow.amount
    if location == "head" and (absorbed := min(points, punk.implant)):
        punk.implant -= absorbed
        points -= absorbed
        context.emit("implant-absorbs", points=absorbed)
    if not points:
        context.emit("unharmed")
        return 0
    _wound(punk, points, blow, context)
    _maim(punk, location, points // punk.sheet.body, context)
    return points


def _wound(punk: Punk, points: int, blow: Hit, context: Context[Settings]) -> None:
    punk.wounds = min(punk.wounds + points, MAX_COUNT)
    if blow.kind == "stun":
        punk.bruises += points
    elif blow.kind == "choke":
        punk.choked += points
        punk.choke = True
    punk.treated, punk.stabilized = None, False
    punk.timers.pop("stabilized", None)
    punk.rested = punk.failed_care = 0
    context.emit("wounded", points=points, location=blow.location or "torso", kind=blow.kind, tier=punk.tier.label)
    if punk.care:
        punk.care = None
        context.emit("care-interrupted")


def _maim(punk: Punk, location: Location, tiers: int, context: Context[Settings]) -> None:
    if location == "head":
        if tiers >= 1:
            bleed_from(punk, "brain", context)
    elif location == "torso":
        if tiers >= 2:
            bleed_from(punk, "internal", context)
    elif tiers >= 1:
        bleed_from(punk, "limb", context)
        if tiers >= 2 and punk.limbs.get(limb := cast(Limb, location)) != "lost":
            punk.limbs[limb] = "lost" if tiers >= 3 else "broken"
            punk.knitting.pop(limb, None)
            context.emit("maimed", effect=f"{punk.limbs[limb]}-{limb}")
            context.emit("gm-judges-limb")


def bleed_from(punk: Punk, haemorrhage: Haemorrhage, context: Context[Settings]) -> None:
    if haemorrhage not in punk.bleeding:
        punk.bleeding.append(haemorrhage)
        context.emit("haemorrhage", source=haemorrhage)


def release(punk: Punk) -> None:
    """Ends a choke hold, so that its points start to fade (C16)."""
    punk.bruises += punk.choked
    punk.choked, punk.choke = 0, False


def keep_still(punk: Punk, still: bool, context: Context[Settings]) -> None:
    punk.still = still
    context.emit("keeps-still" if still else "moves")
