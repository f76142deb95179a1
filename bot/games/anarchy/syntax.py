"""How Anarchy's sheets and weapons are written."""

from functools import partial

from bot.games.anarchy.foundry.importer import Foundry
from bot.games.anarchy.rules.arsenal import MELEE
from bot.games.anarchy.rules.runner import Sheet, monitor_size
from bot.parsing.fields.skills import attribute_names
from bot.parsing.syntax import Syntax
from bot.rules.sheets.body import Stats
from bot.rules.sheets.gear import Equipped, Weapon


def _plain_weapon(name: str, half: bool) -> Weapon:
    """A weapon of no class is for close combat if Strength adds to it, and otherwise a firearm (A46)."""
    return Weapon(name=name, skill="close_combat", ranges=MELEE) if half else Weapon(name=name, skill="firearms")


def _with_skill(weapon: Weapon, sheet: Equipped, like: Weapon | None, spell: bool) -> Weapon:
    """A46. Claws are no spell, and no firearm on a sheet that has none."""
    if weapon.skill != "firearms":
        return weapon
    if like and like.skill != weapon.skill and not sheet.skill("firearms"):
        ranges = like.ranges if weapon.ranges == (0, 0, 0) else weapon.ranges
        return weapon.model_copy(update={"skill": like.skill, "ranges": ranges})
    if not like and sheet.skill("sorcery") and (spell or not sheet.skill("firearms")):
        return weapon.model_copy(update={"skill": "sorcery"})
    return weapon


def _untrained(weapon: Weapon, sheet: Equipped) -> str | None:
    """A59: a machine attacks with its autopilot."""
    assert isinstance(sheet, Sheet)
    skill = sheet.skill(weapon.skill or "")
    return None if sheet.is_machine or (skill and skill.rating) else weapon.skill


def _monitor_size(attribute: str, stats: Stats) -> int | None:
    return monitor_size(int(stats[attribute])) if attribute in stats else None


ANARCHY_SYNTAX = Syntax(
    initials=lambda: {**attribute_names("anarchy"), "e": "edge"},
    tests=("defense",),
    monitor_sizes={"physical_max": partial(_monitor_size, "strength"), "stun_max": partial(_monitor_size, "willpower")},
    weapon_details=("half", "avoids_armor", "ranges", "defense", "element"),
    lettered_damage=("physical", "stun"),
    plain_weapon=_plain_weapon,
    importers=(Foundry(),),
    bare_order=("strength", "agility", "willpower", "logic", "charisma", "edge"),
    lowered=("essence",),
    implies={"sorcery": "awakened", "conjuring": "awakened", "tasking": "technomancer"},
    with_skill=_with_skill,
    untrained=_untrained,
)
