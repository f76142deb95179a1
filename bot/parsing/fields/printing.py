"""Skills and weapons, written so that they read back the same. What their class or a default gives is left out."""

import re

from bot.locales import catalog
from bot.parsing.fields.gear import class_for, default_weapon, split_weapon, split_weapons
from bot.parsing.fields.skills import is_skill_key, reads_as_stats, skill_keys
from bot.parsing.fields.weapon_lists import list_end
from bot.parsing.reader.sheet_lines import is_free_name
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import LETTER, Cursor, quoted
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Ranges, Skill, Weapon
from bot.rules.systems import SYSTEMS, default_system
from bot.rules.words import PLAIN_DAMAGE

_WORDS = re.compile(rf"{LETTER}+(?:[ '’-]{LETTER}+)*")
_WEAPON_NAME = re.compile(r"\w(?:[\w '’./&+-]|\([\w '’./&+-]*\))*")
_DAMAGE_FIELDS = ("damage", "half", "kind", "avoids_armor")


def _words(text: str, *, free: bool = True) -> str:
    return text if free and _WORDS.fullmatch(text) else quoted(text)


def _bracketed(details: list[str]) -> str:
    return f" [{', '.join(details)}]" if details else ""


def write_skill(skill: Skill, language: str, system: SystemName | None = None) -> str:
    """One that the user named reads back after `Skills:`, or anywhere if it has an attribute."""
    say = catalog(language).text
    own = _words(skill.name, free=is_free_name(skill.name, system))
    name = say(f"stat-{skill.name}") if is_skill_key(skill.name) else own
    text = f"{name} {skill.rating}"
    if skill.attribute:
        text += "+" + say(f"stat-{skill.attribute}.short")
    if special := skill.specialization:
        text += f" ({_words(special, free=not any(reads_as_stats(system, special) for system in SYSTEMS))})"
    details = [f"{skill.bonus:+}"] if skill.bonus else []
    if skill.rerolls:
        details.append(say("gear-reroll-count", count=skill.rerolls))
    return text + _bracketed(details)


def _system_of(weapon: Weapon) -> SystemName:
    """For a caller that does not say: the game that knows its skill, or whose weapons go without one."""
    knowing = (one for one in SYSTEMS if weapon.skill in (SYNTAX[one].plain_weapon("?", False).skill, *skill_keys(one)))
    return next(knowing, default_system())


def write_damage(weapon: Weapon, language: str, system: SystemName | None = None) -> str:
    say, text = catalog(language).text, str(weapon.damage).lower()
    if weapon.half:
        added = "" if text == "0" else text if text.startswith("-") else f"+{text}"
        text = f"{say(f'stat-{weapon.half}.short')}/2{added}"
    if weapon.kind in SYNTAX[system or _system_of(weapon)].lettered_damage:
        text += (" " if text.endswith("/2") else "") + say(f"gear-letter-{weapon.kind}")
    elif weapon.kind != PLAIN_DAMAGE:
        text += " " + say(f"kind-{weapon.kind}")
    return f"{text}/{say('gear-avoids-armor')}" if weapon.avoids_armor else text


def write_ranges(ranges: Ranges) -> str:
    return "/".join("x" if modifier is None else f"{modifier:+}" if modifier else "0" for modifier in ranges)


def write_weapon(weapon: Weapon, language: str, system: SystemName | None = None) -> str:
    system = system or _system_of(weapon)
    default = default_weapon(system, weapon.name, weapon.model, half=bool(weapon.half))
    changed = default.model is None or any(getattr(weapon, one) != getattr(default, one) for one in _DAMAGE_FIELDS)
    rest = f" {write_damage(weapon, language, system)}" if changed else ""
    rest += _bracketed(_details(weapon, default, language, system))
    return (weapon.name if _stands_bare(weapon.name, rest, system) else quoted(weapon.name)) + rest


def _stands_bare(name: str, rest: str, system: SystemName) -> bool:
    if not _WEAPON_NAME.fullmatch(name) or any(list_end(one, Cursor(name + rest)) < len(name) for one in SYSTEMS):
        return False
    try:
        return split_weapons(system, name) == [name] and split_weapon(system, name + rest)[0] == name
    except Refusal:
        return False


def _details(weapon: Weapon, default: Weapon, language: str, system: SystemName) -> list[str]:
    say, details = catalog(language).text, []
    if default.model != class_for(system, weapon.name):
        details.append(say(f"weapon-{default.model}" if default.model else "gear-no-class"))
    if weapon.skill and weapon.skill != default.skill:
        known = weapon.skill in skill_keys(system)
        details.append(say(f"stat-{weapon.skill}") if known else f"{say('gear-skill')} {_words(weapon.skill)}")
    if weapon.specialization:
        details.append(f"{say('gear-specialization')} {_words(weapon.specialization)}")
    if weapon.ranges != default.ranges:
        details.append(write_ranges(weapon.ranges))
    if weapon.defense != default.defense:
        details.append(f"{say('gear-defense')} {say(f'gear-defense-{weapon.defense}')}")
    if weapon.element:
        details.append(say(f"element-{weapon.element}"))
    if weapon.modifier:
        details.append(f"{weapon.modifier:+}")
    if weapon.area != default.area:
        details.append(say("gear-area" if weapon.area else "gear-no-area"))
    return details
