"""What a weapon is from its name and its fields, and finding one by what was typed."""

import re
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from bot.parsing.fields.lexicon import lexicon
from bot.parsing.fields.stats import skill_name
from bot.parsing.fields.weapon_fields import Fields, checked_modifier, damage_fields, is_foreign, parse_ranges
from bot.parsing.names import clean_entry
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import loose, phrase, vocabulary
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Weapon
from bot.rules.systems import SYSTEMS


def stems(text: str) -> str:
    """Its words, each made singular, with a space on either side."""
    words = re.findall(r"[^\W_]+", fold(text).replace("knives", "knife"))
    return f" {' '.join(word[:-1] if len(word) > 3 and word[-1] in 'sx' else word for word in words)} "


@cache
def _class_stems() -> dict[str, str]:
    """The longest first, so that a stun grenade is not taken for a grenade."""
    names = vocabulary("weapon", tuple(model for system in SYSTEMS.values() for model in system.weapon_classes))
    return {stems(word): names[word] for word in sorted(names, key=len, reverse=True)}


def class_in(name: str) -> str | None:
    return next((model for words, model in _class_stems().items() if words in stems(name)), None)


def default_weapon(
    system: SystemName, name: str, model: str | None, *, half: bool, like: Weapon | None = None
) -> Weapon:
    """What a weapon is, until it is told otherwise. `like` is the kind of weapon that its words suggest."""
    if model and model in (classes := SYSTEMS[system].weapon_classes):
        return (like if like and like.model == model else classes[model]).model_copy(update={"name": name})
    plain = SYNTAX[system].plain_weapon(name, half)
    if like is None or (half and like.ranges[1] is not None and not like.half):
        return plain
    in_hand = half or like.ranges[1] is None
    return plain.model_copy(update={"skill": like.skill, "ranges": like.ranges if in_hand else plain.ranges})


def assemble(system: SystemName, name: str, base: Weapon | None, fields: Fields, kind: str | None = None) -> Weapon:
    """A name alone takes the nearest class. With its own damage, it only takes a class that it spells out."""
    if base is None:
        words, key = lexicon(system), lexicon(system).key(name)
        kind = None if words.holds("spell", key) else words.weapon_kind(key) if kind is None else kind
        like = SYNTAX[system].weapon_kinds.get(kind or "")
        model = like.model if like and (class_in(name) == like.model or "damage" not in fields) else None
        if fields.get("model", model) is None and "damage" not in fields:
            raise Refusal("weapon-needs-damage", text=name, example=("example-weapon-damage", system))
        base = default_weapon(system, name, fields.get("model", model), half=bool(fields.get("half")), like=like)
    if is_foreign(system, fields):
        raise Refusal("weapon-of-other-system", text=name, system=system, example=("example-weapons", system))
    # The skill that a weapon has for lack of any is not stored.
    unsaid = {"skill": None} if fields.get("skill", "") == SYNTAX[system].attack_skill else {}
    return base.model_copy(update={**fields, **unsaid})


def build_weapon(system: SystemName, name: str, base: Weapon | None, damage: str | None = None, **given: Any) -> Weapon:
    """A new weapon, or `base` with these fields changed. Its damage, skill and ranges are as they were typed."""
    readers: Fields = {"skill": partial(skill_name, system), "ranges": parse_ranges, "modifier": checked_modifier}
    fields = {field: readers[field](value) if field in readers else value for field, value in given.items()}
    if damage is not None:
        fields |= {"avoids_armor": False, **damage_fields(system, damage)}
    return assemble(system, clean_entry(name), base, fields)


def find_weapons(weapons: Sequence[Weapon], text: str) -> list[Weapon]:
    """By its name, its class in either language, or the start of one of its words."""
    key, model = phrase(loose(text)), _class_stems().get(stems(text))
    names = [(phrase(loose(weapon.name)), weapon) for weapon in weapons]
    return (
        [weapon for weapon in weapons if fold(weapon.name) == fold(text)][:1]
        or [weapon for name, weapon in names if name == key]
        or [weapon for weapon in weapons if model and weapon.model == model]
        or [weapon for name, weapon in names if key and name.startswith(key)]
        or [weapon for name, weapon in names if key and f" {key}" in name]
    )


def specializes(specialization: str, weapon: Weapon) -> bool:
    """Whether a specialisation applies to a weapon: the weapon names it, or its name or class holds it (A45).

    One in combat spells applies to every attack spell (A62).
    """
    wanted, classes = stems(specialization), (words for words, model in _class_stems().items() if model == weapon.model)
    casting = (lexicon(one) for one in SYSTEMS if weapon.skill and SYNTAX[one].rolled_as.get("spells") == weapon.skill)
    named = weapon.specialization and loose(weapon.specialization) == loose(specialization)
    if named or any(one.key(specialization) in one.group("attack-spells") for one in casting):
        return True
    return bool(wanted.strip()) and any(wanted in words for words in (stems(weapon.name), *classes))
