"""Hits and where they land: C11 to C16."""

from bot.rules.cyberpunk.punk import Haemorrhage, Punk
from bot.rules.cyberpunk.saves import death_save, tier_save
from bot.rules.limits import MAX_COUNT
from bot.rules.scene import Scene
from bot.rules.steps import Hit, Location


def hit(punk: Punk, blow: Hit, scene: Scene) -> None:
    location, points = blow.location or "torso", blow.amount
    if location == "head" and (absorbed := min(points, punk.implant)):
        punk.implant -= absorbed
        points -= absorbed
        scene.emit("implant-absorbs", points=absorbed)
    if not points:
        scene.emit("unharmed")
        return
    _wound(punk, points, blow, scene)
    tiers = points // punk.sheet.body
    _maim(punk, location, tiers, scene)
    faced_death = tier_save(punk, scene)
    if location == "head" and tiers >= 2 and not faced_death:
        death_save(punk, scene)


def _wound(punk: Punk, points: int, blow: Hit, scene: Scene) -> None:
    punk.wounds = min(punk.wounds + points, MAX_COUNT)
    if blow.kind == "stun":
        punk.bruises += points
    elif blow.kind == "choke":
        punk.choked += points
        punk.choke = True
    punk.treated, punk.stabilized = None, False
    punk.timers.pop("stabilized", None)
    punk.rested = punk.failed_care = 0
    scene.emit("wounded", points=points, location=blow.location or "torso", kind=blow.kind, tier=punk.tier.label)
    if punk.care:
        punk.care = None
        scene.emit("care-interrupted")


def _maim(punk: Punk, location: Location, tiers: int, scene: Scene) -> None:
    if location == "head":
        if tiers >= 1:
            bleed_from(punk, "brain", scene)
    elif location == "torso":
        if tiers >= 2:
            bleed_from(punk, "internal", scene)
    elif tiers >= 1:
        bleed_from(punk, "limb", scene)
        if tiers >= 2 and punk.limbs.get(location) != "lost":
            punk.limbs[location] = "lost" if tiers >= 3 else "broken"
            scene.emit("maimed", effect=f"{punk.limbs[location]}-{location}")


def bleed_from(punk: Punk, haemorrhage: Haemorrhage, scene: Scene) -> None:
    if haemorrhage not in punk.bleeding:
        punk.bleeding.append(haemorrhage)
        scene.emit("haemorrhage", source=haemorrhage)


def release(punk: Punk) -> None:
    """C16: the hold ends."""
    punk.bruises += punk.choked
    punk.choked, punk.choke = 0, False


def keep_still(punk: Punk, still: bool, scene: Scene) -> None:
    punk.still = still
    scene.emit("keeps-still" if still else "moves")
