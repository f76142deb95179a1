"""Skills and weapons, written so that they read back the same. What their class or a default gives is left out."""

from contextlib import suppress
from functools import lru_cache

from bot.locales import catalog
from bot.parsing.fields.gear import assemble
from bot.parsing.fields.lexicon import Section
from bot.parsing.fields.stats import is_skill_key, skill_keys
from bot.parsing.fields.weapon_fields import Fields
from bot.parsing.reader.findings import Meaning
from bot.parsing.sheets import find
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import quoted
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Skill, Weapon
from bot.rules.systems import SYSTEMS, default_system
from bot.rules.words import PLAIN_DAMAGE

# Each is read back once, to know whether it needs quotes.
_REMEMBERED = 4096


def _meaning(system: SystemName, text: str, under: Section) -> Meaning:
    found = find(system, text, under)
    return found[0].meaning if len(found) == 1 and not found[0].doubt else Meaning()


def _words(text: str) -> str:
    return text if text.replace(" ", "").isalpha() else quoted(text)


def _bracketed(details: list[str]) -> str:
    return f" [{', '.join(details)}]" if details else ""


@lru_cache(_REMEMBERED)
def write_skill(skill: Skill, language: str, system: SystemName | None = None) -> str:
    """One that the user named reads back after `Skills:`, or anywhere if it has an attribute."""
    say, listed = catalog(language).text, is_skill_key(skill.name)
    rating = f" {skill.rating}" + ("+" + say(f"stat-{skill.attribute}.short") if skill.attribute else "")
    amps = [f"{skill.bonus:+}"] if skill.bonus else []
    amps += [say("gear-reroll-count", count=skill.rerolls)] if skill.rerolls else []
    for quote_name, quote_special in ((str, str), (str, quoted), (quoted, str), (quoted, quoted)):
        special = f" ({quote_special(skill.specialization)})" if skill.specialization else ""
        text = (say(f"stat-{skill.name}") if listed else quote_name(skill.name)) + rating + special + _bracketed(amps)
        if (listed and not special) or _meaning(system or default_system(), text, "skills") == Meaning(skill=skill):
            break
    return text


def write_damage(weapon: Weapon, language: str, system: SystemName | None = None) -> str:
    say, text = catalog(language).text, str(weapon.damage).lower()
    if weapon.half:
        added = "" if text == "0" else text if text.startswith("-") else f"+{text}"
        text = f"{say(f'stat-{weapon.half}.short')}/2{added}"
    if weapon.kind in SYNTAX[system or default_system()].lettered_damage:
        text += (" " if text.endswith("/2") else "") + say(f"gear-letter-{weapon.kind}")
    elif weapon.kind != PLAIN_DAMAGE:
        text += " " + say(f"kind-{weapon.kind}")
    return f"{text}/{say('gear-avoids-armor')}" if weapon.avoids_armor else text


@lru_cache(_REMEMBERED)
def write_weapon(weapon: Weapon, language: str, system: SystemName | None = None) -> str:
    """Always with the skill that it attacks with."""
    system = system or default_system()
    fields: Fields = {one: getattr(weapon, one) for one in ("damage", "half", "kind", "avoids_armor")}
    with suppress(Refusal):
        named = assemble(system, weapon.name, None, {})
        fields = {} if all(getattr(named, one) == getattr(weapon, one) for one in ("model", *fields)) else fields
    rest = f" {write_damage(weapon, language, system)}" if fields else ""
    rest += _bracketed(_details(weapon, fields, language, system))
    read = _meaning(system, weapon.name + rest, "weapons")
    return (weapon.name if read.arm and read.arm.weapon == weapon and not read.note else quoted(weapon.name)) + rest


def _details(weapon: Weapon, fields: Fields, language: str, system: SystemName) -> list[str]:
    say, details = catalog(language).text, []
    model = weapon.model if weapon.model in SYSTEMS[system].weapon_classes else None
    if assemble(system, weapon.name, None, fields).model != model:
        details.append(say(f"weapon-{model}" if model else "gear-no-class"))
    default = assemble(system, weapon.name, None, {**fields, "model": model})
    if skill := weapon.skill or SYNTAX[system].attack_skill:
        details.append(say(f"stat-{skill}") if skill in skill_keys(system) else f"{say('gear-skill')} {_words(skill)}")
    if weapon.specialization:
        details.append(f"{say('gear-specialization')} {_words(weapon.specialization)}")
    if weapon.ranges != default.ranges:
        details.append("/".join("x" if one is None else f"{one:+}" if one else "0" for one in weapon.ranges))
    if weapon.defense != default.defense:
        details.append(f"{say('gear-defense')} {say(f'gear-defense-{weapon.defense}')}")
    if weapon.element:
        details.append(say(f"element-{weapon.element}"))
    if weapon.modifier:
        details.append(f"{weapon.modifier:+}")
    if weapon.area != default.area:
        details.append(say("gear-area" if weapon.area else "gear-no-area"))
    return details
