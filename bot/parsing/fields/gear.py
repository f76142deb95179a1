"""Weapons: `Heavy pistol, Katana STR/2+3P, Bolt 6P/AA [Sorcery, fire]`, and finding one by what was typed."""

import re
from collections.abc import Sequence
from functools import cache

from bot.parsing.fields.skills import bounded, skill_name
from bot.parsing.fields.weapon_fields import (
    Fields,
    check_damage,
    class_names,
    parse_ranges,
    parse_weapon_damage,
    read_damage,
    read_details,
)
from bot.parsing.names import clean_entry
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import QUOTED, Cursor, split_list, tidy, unquoted
from bot.parsing.words import loose, phrase
from bot.rules.folding import fold
from bot.rules.limits import MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import MAX_WEAPONS, Defense, Weapon
from bot.rules.systems import SYSTEMS
from bot.rules.words import ElementName

LONGEST_WEAPON = 600
# Where a name may end and its damage begin.
_AFTER_NAME = re.compile(r" *[:|=] *| +- +| +\(?(?=[0-9])| +")
# In `Sword +1` and `Sword 0/0/x`, the figures are no part of the name.
_BARE_DETAIL = re.compile(r" (?:[+-][0-9]+(?!\w)|(?:[+-]?[0-9]+|x|ok)/\S+/)", re.IGNORECASE)
_AND = re.compile(r" (?:and|et|&|\+) ", re.IGNORECASE)


def stems(text: str) -> str:
    """Its words, each made singular, with a space on either side."""
    words = re.findall(r"[^\W_]+", fold(text).replace("knives", "knife"))
    return f" {' '.join(word[:-1] if len(word) > 3 and word[-1] in 'sx' else word for word in words)} "


@cache
def _class_stems() -> dict[str, str]:
    """The longest first, so that a stun grenade is not taken for a grenade."""
    return {stems(word): model for word, model in sorted(class_names().items(), key=lambda pair: -len(pair[0]))}


def class_in(name: str) -> str | None:
    held = stems(name)
    return next((model for words, model in _class_stems().items() if words in held), None)


def default_weapon(system: SystemName, name: str, model: str | None, *, half: bool) -> Weapon:
    """What a weapon is, until it is told otherwise."""
    if model and model in (classes := SYSTEMS[system].weapon_classes):
        return classes[model].model_copy(update={"name": name})
    return SYNTAX[system].plain_weapon(name, half)


def class_for(system: SystemName, name: str) -> str | None:
    """The class of this game that the name holds."""
    return model if (model := class_in(name)) in SYSTEMS[system].weapon_classes else None


def is_class(system: SystemName, name: str) -> bool:
    return class_names().get(phrase(name)) in SYSTEMS[system].weapon_classes


def assemble(system: SystemName, name: str, base: Weapon | None, fields: Fields) -> Weapon:
    if base is None:
        model = fields.get("model", class_for(system, name))
        if model is None and "damage" not in fields:
            raise Refusal("weapon-needs-damage", text=name, example=("example-weapon-damage", system))
        base = default_weapon(system, name, model, half=bool(fields.get("half")))
    foreign = (one for one in ("ranges", "defense", "element") if one not in SYNTAX[system].weapon_details)
    if any(fields.get(one, getattr(base, one)) != getattr(base, one) for one in foreign):
        raise Refusal("weapon-of-other-system", text=name, system=system, example=("example-weapons", system))
    return base.model_copy(update=fields)


def build_weapon(
    system: SystemName,
    name: str,
    base: Weapon | None,
    *,
    damage: str | None = None,
    skill: str | None = None,
    ranges: str | None = None,
    defense: Defense | None = None,
    element: ElementName | None = None,
    modifier: int | None = None,
    area: bool | None = None,
) -> Weapon:
    """A new weapon, or `base` with these changes and its own name."""
    given = {
        "skill": None if skill is None else skill_name(system, skill),
        "ranges": None if ranges is None else parse_ranges(ranges),
        "defense": defense,
        "element": element,
        "modifier": None if modifier is None else bounded(modifier, -MAX_STAT, MAX_STAT, str(modifier)),
        "area": area,
    }
    fields: Fields = {field: value for field, value in given.items() if value is not None}
    if damage is not None:
        fields |= parse_weapon_damage(system, damage)
    return assemble(system, clean_entry(name), base, fields)


def split_weapon(system: SystemName, text: str) -> tuple[str, Fields]:
    """Its name, and the fields that were typed after it."""
    cursor = Cursor(" ".join(text.split()))
    if len(cursor.text) > LONGEST_WEAPON:
        raise Refusal("bad-weapon", text=text, example=("example-weapons", system))
    start = found.end() if (found := cursor.sees(QUOTED)) else 1
    end = bracket if (bracket := cursor.text.find("[", start)) > 0 else len(cursor.text)
    fault = None
    # The first place after which all can be read: in `Colt 45 2d6`, 45 is part of the name.
    for gap in _AFTER_NAME.finditer(cursor.text, start, end):
        cursor.at = gap.end()
        if (fields := read_damage(system, cursor)) is None:
            continue
        damage = cursor.since(gap.end())
        try:
            fields |= read_details(system, cursor)
        except Refusal as refusal:
            # A bare number may be part of the name, as in `Type 7 shotgun`. `6P` is not.
            fault = fault or (None if damage.lstrip("-").isdigit() else refusal)
            continue
        if fault:
            break
        if "model" in fields and damage.isdigit() and cursor.text[gap.end() + len(damage) :].lstrip()[:1] != "[":
            continue
        check_damage(system, fields, damage)
        return clean_entry(unquoted(cursor.typed[: gap.start()])), fields
    if fault:
        raise fault
    cursor.at = end = found.start() if (found := _BARE_DETAIL.search(cursor.text, start, end)) else end
    return clean_entry(unquoted(cursor.typed[:end])), read_details(system, cursor)


def parse_weapon(system: SystemName, text: str) -> Weapon:
    name, fields = split_weapon(system, text)
    return assemble(system, name, None, fields)


def keep_weapon(weapons: dict[str, Weapon], weapon: Weapon) -> None:
    first = weapons.setdefault(fold(weapon.name), weapon)
    if first != weapon.model_copy(update={"name": first.name}):
        raise Refusal("weapon-twice", text=weapon.name)
    if len(weapons) > MAX_WEAPONS:
        raise Refusal("too-many-weapons", limit=MAX_WEAPONS)


def split_weapons(system: SystemName, text: str) -> list[str]:
    """At commas, and at the `and` of `Sword and knife`."""
    items: list[str] = []
    for item in split_list(text):
        parts = _AND.split(item)
        items += parts if all(is_class(system, one) for one in parts) else [item]
    return items


def parse_weapons(system: SystemName, text: str) -> tuple[Weapon, ...]:
    weapons: dict[str, Weapon] = {}
    for item in split_weapons(system, tidy(text)):
        keep_weapon(weapons, parse_weapon(system, item))
    return tuple(weapons.values())


def find_weapons(weapons: Sequence[Weapon], text: str) -> list[Weapon]:
    """By its name, its class in either language, or the start of one of its words."""
    if exact := next((weapon for weapon in weapons if fold(weapon.name) == fold(text)), None):
        return [exact]
    key, model = phrase(loose(text)), _class_stems().get(stems(text))
    names = [(phrase(loose(weapon.name)), weapon) for weapon in weapons]
    return (
        [weapon for name, weapon in names if name == key]
        or [weapon for weapon in weapons if model and weapon.model == model]
        or [weapon for name, weapon in names if key and name.startswith(key)]
        or [weapon for name, weapon in names if key and f" {key}" in name]
    )


def specializes(specialization: str, weapon: Weapon) -> bool:
    """Whether a specialisation applies to a weapon: the weapon names it, or its name or class holds it (A45)."""
    wanted = stems(specialization)
    if weapon.specialization and loose(weapon.specialization) == loose(specialization):
        return True
    classes = (words for words, model in _class_stems().items() if model == weapon.model)
    return bool(wanted.strip()) and any(wanted in words for words in (stems(weapon.name), *classes))
