"""The skills and the classes of weapon that need only be named (A45, A46)."""

from typing import Any

from bot.games.anarchy.rules.words import Attribute
from bot.rules.dice.expressions import Expression
from bot.rules.sheets.gear import Ranges, Weapon

_BY_ATTRIBUTE: dict[Attribute, tuple[str, ...]] = {
    "strength": ("athletics",),
    "agility": (
        "acrobatics", "close_combat", "firearms", "heavy_weapons", "projectile_weapons", "vehicle_weapons", "stealth",
        "piloting_ground", "piloting_other", "escape_artist",
    ),
    "willpower": ("sorcery", "conjuring", "astral_combat", "survival"),
    "logic": ("biotech", "hacking", "electronics", "engineering", "tasking", "tracking"),
    "charisma": ("con", "intimidation", "negotiation", "disguise", "animals", "etiquette"),
}  # fmt: skip
SKILLS: dict[str, Attribute] = {skill: attribute for attribute, skills in _BY_ATTRIBUTE.items() for skill in skills}
NEED_TRAINING = ("sorcery", "conjuring", "tasking")

MELEE: Ranges = (0, None, None)


def _model(key: str, damage: int, skill: str, ranges: Ranges, **rest: Any) -> tuple[str, Weapon]:
    return key, Weapon(name=key, model=key, damage=Expression(bonus=damage), skill=skill, ranges=ranges, **rest)


WEAPON_CLASSES: dict[str, Weapon] = dict(
    (
        _model("unarmed", 0, "close_combat", MELEE, half="strength", kind="stun"),
        _model("knife", 1, "close_combat", MELEE, half="strength"),
        _model("club", 2, "close_combat", MELEE, half="strength"),
        _model("sword", 3, "close_combat", MELEE, half="strength"),
        _model("stun-baton", 7, "close_combat", MELEE, kind="stun"),
        _model("taser", 6, "firearms", (0, -4, None), kind="stun"),
        _model("light-pistol", 5, "firearms", (0, -2, None)),
        _model("heavy-pistol", 6, "firearms", (0, -2, None)),
        _model("smg", 6, "firearms", (0, 0, None)),
        _model("assault-rifle", 8, "firearms", (0, 0, -2)),
        _model("sniper-rifle", 9, "firearms", (-4, -2, 0)),
        _model("shotgun", 9, "firearms", (0, -2, None)),
        _model("machine-gun", 8, "heavy_weapons", (0, 0, 0)),
        _model("bow", 5, "projectile_weapons", (0, 0, None)),
        _model("grenade", 12, "projectile_weapons", (0, 0, None), area=True),
        _model("stun-grenade", 8, "projectile_weapons", (0, 0, None), kind="stun", area=True),
    )
)
# The classes that are electric shocks (A61).
SHOCKS = ("stun-baton", "taser")
UNARMED = WEAPON_CLASSES["unarmed"]
