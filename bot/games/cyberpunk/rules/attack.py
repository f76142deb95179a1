"""Attacks, by our own ruling (C22 to C24)."""

from bot.games.cyberpunk.rules import wounds
from bot.games.cyberpunk.rules.punk import LOCATIONS, Punk
from bot.games.cyberpunk.rules.saves import AVERAGE, difficulty, skill_score
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.combat.strike import Strike
from bot.rules.combat.volley import Shot
from bot.rules.dice.rolls import Term, Terms, nonzero
from bot.rules.events import Event
from bot.rules.limits import MAX_DAMAGE
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Hit
from bot.rules.sheets.body import COVER
from bot.rules.sheets.gear import Weapon


def stances(punk: Punk, weapon: Weapon) -> dict[str, int]:
    return dict.fromkeys(("torso", *LOCATIONS), 0) if punk.sheet.aim else {}


def plan(attacker: Punk, shot: Shot, settings: Settings) -> Strike:
    weapon, aimed = shot.weapon, shot.location not in (None, "torso")
    skill = weapon.skill if weapon.skill and attacker.sheet.skill(weapon.skill) else "attack"
    modifiers = nonzero(Term("weapon", weapon.modifier), Term("modifier", shot.modifier))
    return Strike(
        attacker=shot.attacker,
        weapon=weapon,
        terms=(*skill_score(attacker, skill), *modifiers),
        difficulty=difficulty(attacker, AVERAGE if shot.difficulty is None else shot.difficulty),
        damage=weapon.damage,
        location=shot.location,
        aim=skill_score(attacker, "aim") if aimed else (),
        aim_difficulty=difficulty(attacker) if aimed else (),
    )


def difficulty_against(target: Punk, blow: Strike) -> Terms:
    """The attack's difficulty, raised by the target's cover and by effects on their defence (T10, T13)."""
    return *blow.difficulty, *nonzero(Term("cover", COVER * target.cover)), *target.named_terms_on("defense")


def armor_against(target: Punk, blow: Strike) -> int:
    """The points that armour stops. It does nothing against choking (C24)."""
    return 0 if blow.weapon.kind == "choke" else target.sheet.armor


def strike(punk: Punk, blow: Strike, context: Context[Settings]) -> None:
    attacker, location, damage = blow.attacker or 0, blow.location, blow.damage.bonus
    with context.led_by(attacker):
        if blow.aim and context.roll_score("aim", blow.aim, blow.aim_difficulty).failed:
            location = "torso"
        missed = context.roll_score("attack", blow.terms, difficulty_against(punk, blow)).failed
        # Damage rolled for an earlier target is handed on to the next, even past one who is missed (T9).
        if blow.damage.dice and (not missed or context.has_rolled("damage")):
            damage = context.roll_dice("damage", blow.damage)
    context.events.append(Event("misses" if missed else "lands", context.who, other=attacker))
    if missed:
        return
    damage = max(0, min(damage, MAX_DAMAGE))
    context.events.append(Event("deals", attacker, {"amount": damage}))
    if stopped := min(damage, armor_against(punk, blow)):
        context.emit("armor-stops", points=stopped)
    wounds.hit(punk, Hit(amount=damage - stopped, kind=blow.weapon.kind, location=location), context)
