"""How Anarchy's sheets and weapons are written."""

import re
from collections.abc import Sequence
from functools import partial

from bot.games.anarchy.foundry.importer import Foundry
from bot.games.anarchy.rules.arsenal import MELEE, WEAPON_CLASSES
from bot.games.anarchy.rules.sheet import Sheet, monitor_size
from bot.parsing.fields.lexicon import held, lexicon
from bot.parsing.syntax import Arm, Syntax
from bot.rules.sheets.body import Stats
from bot.rules.sheets.gear import Equipped, Weapon

_CALIBRE = re.compile(r"[ .-][0-9]{2,}$|[0-9] ?mm$")
_OTHER_WIELDERS = ("close_combat", "projectile_weapons", "heavy_weapons", "vehicle_weapons")
# What a word for a weapon may stand for: a class, or something that the classes leave out.
_KINDS = WEAPON_CLASSES | {
    "melee": Weapon(name="melee", skill="close_combat", ranges=MELEE),
    "thrown": WEAPON_CLASSES["knife"].model_copy(update={"skill": "projectile_weapons", "ranges": (0, -2, None)}),
    "launcher": Weapon(name="launcher", skill="heavy_weapons"),
    "mounted": Weapon(name="mounted", skill="vehicle_weapons"),
}


def _plain_weapon(name: str, half: bool) -> Weapon:
    """A weapon of no class is for close combat if Strength adds to it, and otherwise a firearm (A46)."""
    return Weapon(name=name, skill="close_combat", ranges=MELEE) if half else Weapon(name=name, skill="firearms")


def _may_be_a_spell(arm: Arm, trained: Sequence[str]) -> bool:
    """The `Tidal blade 6P` of a mage who has no Close Combat, or the `Arc Flash 6P` of one who has no bow's skill."""
    weapon, melee = arm.weapon, arm.weapon.skill == "close_combat"
    plain = (melee and weapon.model) or weapon.half or arm.ranges_given or " " not in weapon.name or arm.by_name
    unskilled = {"sorcery", weapon.skill} & {*trained} == {"sorcery"}
    return not plain and unskilled and (melee or weapon.skill == "projectile_weapons")


def _may_be_a_gun(arm: Arm, trained: Sequence[str]) -> bool:
    """What is named after a blade, but has a gun's word or a calibre: `Talon pistol`, `Talon 45`."""
    weapon, words = arm.weapon, lexicon("anarchy")
    if weapon.skill != "close_combat" or weapon.half or arm.by_name:
        return False
    general = held(words.key(weapon.name), words.group("vague"))
    hinted = _CALIBRE.search(weapon.name) and not (arm.ranges_given and weapon.ranges[1] is None)
    said = any(_KINDS[words.weapons[one]].skill == "firearms" for one in general if one in words.weapons)
    return said or bool(hinted and "firearms" in trained)


def _rivals(arm: Arm, trained: Sequence[str]) -> list[str]:
    """A name such as `Mistral` is a gun's. Plain words that name no gun, as `rusty stake`, may be anything else."""
    last = arm.weapon.name.split()[-1]
    plain = last.isalpha() and last.islower() and " " in arm.weapon.name and not arm.ranges_given
    return [one for one in ("sorcery", *_OTHER_WIELDERS) if one in trained and plain]


def _wielders(arm: Arm, trained: Sequence[str]) -> list[Weapon]:
    """The weapon with each skill that might wield it. It keeps its default (A46) unless the sheet lacks that skill."""
    weapon, melee = arm.weapon, arm.weapon.ranges[1:] == MELEE[1:]
    afar = weapon.ranges if arm.ranges_given else _plain_weapon(weapon.name, half=False).ranges
    gun = weapon.model_copy(update={"skill": "firearms", "ranges": afar, "model": None})
    if arm.said_spell or (arm.spell and "sorcery" in trained):
        skills = ["sorcery"]
    elif _may_be_a_spell(arm, trained):
        return [weapon, weapon.model_copy(update={"skill": "sorcery", "ranges": afar})]
    elif _may_be_a_gun(arm, trained):
        return [gun, weapon]
    elif weapon.model or weapon.half or arm.kind:
        reaches = weapon.skill == "close_combat" and arm.ranges_given and not (melee or weapon.half)
        return [weapon, gun] if reaches and "firearms" in trained else [weapon]
    elif melee:
        skills = ["close_combat"]
    else:
        default = [one for one in ("firearms", "sorcery") if one in trained][:1]
        others = [one for one in _OTHER_WIELDERS if one in trained and not (one == "close_combat" and arm.ranges_given)]
        skills = [*dict.fromkeys(default + _rivals(arm, trained))] if default else others or ["firearms"]
    in_hand = {} if arm.ranges_given else {"ranges": MELEE}
    return [weapon.model_copy(update={"skill": one, **(in_hand if one == "close_combat" else {})}) for one in skills]


def _untrained(weapon: Weapon, sheet: Equipped) -> str | None:
    """The weapon's skill if the sheet lacks it. A machine lacks none, as it attacks with its autopilot (A59)."""
    assert isinstance(sheet, Sheet)
    skill = sheet.skill(weapon.skill or "")
    return None if sheet.is_machine or (skill and skill.rating) else weapon.skill


def _monitor_size(attribute: str, stats: Stats) -> int | None:
    return monitor_size(int(stats[attribute])) if attribute in stats else None


ANARCHY_SYNTAX = Syntax(
    tests=("defense",),
    monitor_sizes={"physical_max": partial(_monitor_size, "strength"), "stun_max": partial(_monitor_size, "willpower")},
    weapon_details=("half", "avoids_armor", "ranges", "defense", "element"),
    lettered_damage=("physical", "stun"),
    plain_weapon=_plain_weapon,
    importers=(Foundry(),),
    bare_order=("strength", "agility", "willpower", "logic", "charisma", "edge"),
    lowered=("essence",),
    implies={"sorcery": "awakened", "conjuring": "awakened", "tasking": "technomancer"},
    weapon_kinds=_KINDS,
    wielders=_wielders,
    rolled_as={"spells": "sorcery", "knowledge": "memory"},
    untrained=_untrained,
)
