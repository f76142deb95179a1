"""Skills: `Firearms 5`, `Armes à feu 5 (Pistolets) [+1, 2 relances]`, `Cooking 3+LOG`."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from bot.locales import LANGUAGES, catalog
from bot.parsing.fields.stats import parse_stats, stat_names
from bot.parsing.names import clean_entry
from bot.parsing.tokens import LETTER, QUOTED, Cursor, split_list, unquoted
from bot.parsing.words import loose, phrase, vocabulary
from bot.rules.limits import MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import MAX_REROLLS, Skill
from bot.rules.systems import SYSTEMS

_RATING = re.compile(r"[\s:=|]*+(?:- +)?(-?[0-9]{1,9})(?![0-9]|[.,][0-9])")
_ATTRIBUTE = re.compile(rf" *\+ *({LETTER}++)(?![0-9])")
# Stat blocks repeat the two dice that any specialisation gives.
_SPECIALIZATION = re.compile(rf" *+\( *+(?P<name>{QUOTED.pattern}|[^()\n]{{1,200}}?)(?:,? *+\+ ?2| *+\(\+2\))? *+\)")
_CLOSING = re.compile(r" *\)")
# `(5+A)` and `(9 dice)` are figures.
_NOT_A_NAME = re.compile(r"[0-9]+\b|[\W\d]*$")
_AMPS = re.compile(r" *\[([^][\n]{0,200})\]")
_AMP = re.compile(r"(\+?) ?([0-9]{1,9}) ?([a-z]*)|([a-z]+) ?:? ?([0-9]{1,9})")


def skill_keys(system: SystemName) -> tuple[str, ...]:
    return tuple(SYSTEMS[system].skills) or SYSTEMS[system].sheet.RATED_BY_STAT


def is_skill_key(name: str) -> bool:
    """Of any game."""
    return any(name in skill_keys(system) for system in SYSTEMS)


def needs_attributes(system: SystemName) -> bool:
    """Whether each skill goes with an attribute, so that a skill of the user's own must name one."""
    return bool(SYSTEMS[system].skills)


@cache
def skill_names(system: SystemName) -> Mapping[str, str]:
    return vocabulary("stat", skill_keys(system))


@cache
def sheet_names(system: SystemName) -> Mapping[str, str]:
    return {**skill_names(system), **stat_names(system)}


@cache
def attribute_names(system: SystemName) -> Mapping[str, str]:
    """With their initials, which mean the same in both languages."""
    attributes = SYSTEMS[system].choices.get("attribute", ())
    initials = {catalog(one).text(f"stat-{name}")[0].lower(): name for one in LANGUAGES for name in attributes}
    return vocabulary("stat", attributes) | initials


def skill_name(system: SystemName, text: str) -> str:
    """The key of a skill that the system knows, or else the user's words."""
    if key := skill_names(system).get(phrase(text.replace("(", " ").replace(")", " "))):
        return key
    name = clean_entry(text)
    # The user's own `stealth` must not pass for another game's key.
    return name.capitalize() if is_skill_key(name) else name


def bounded(value: int, low: int, high: int, text: str) -> int:
    if not low <= value <= high:
        raise Refusal("gear-out-of-bounds", text=text, low=low, high=high)
    return value


def bad_skill(system: SystemName, text: str) -> Refusal:
    return Refusal("bad-skill", text=text, example=("example-skills", system))


def reads_as_stats(system: SystemName, text: str) -> bool:
    try:
        return bool(parse_stats(system, text))
    except Refusal:
        return False


def read_skill(
    system: SystemName, cursor: Cursor, name: str, start: int, *, any_attribute: bool = False
) -> Skill | None:
    """What follows a skill's name, which began at `start`. None if that holds no rating."""
    if is_skill_key(name) and cursor.since(start).count("(") > cursor.since(start).count(")"):
        # The end of `Piloting (Ground)`.
        cursor.take(_CLOSING)
    fields: dict[str, Any] = _specialization(system, cursor, name)
    if not (rating := cursor.take(_RATING)):
        return None
    if found := cursor.take(_ATTRIBUTE):
        attribute = attribute_names(system).get(phrase(found[1]))
        if attribute is None or not needs_attributes(system):
            raise bad_skill(system, cursor.since(start))
        if attribute != (usual := SYSTEMS[system].skills.get(name)):
            if usual and not any_attribute:
                raise Refusal("skill-has-attribute", stat=name, field=("stat", usual))
            fields["attribute"] = attribute
    if "specialization" not in fields:
        fields |= _specialization(system, cursor, name)
    if found := cursor.take(_AMPS):
        fields |= _amps(system, found[1], cursor.since(start))
    if not fields and name in SYSTEMS[system].sheet.RATED_BY_STAT and not 0 <= int(rating[1]) <= MAX_STAT:
        # Left to be read as a stat, whose bounds the sheet checks.
        return None
    return Skill(name=name, rating=bounded(int(rating[1]), 0, MAX_STAT, cursor.since(start)), **fields)


def _specialization(system: SystemName, cursor: Cursor, name: str) -> dict[str, Any]:
    found = cursor.sees(_SPECIALIZATION)
    if not found or (not found["name"].startswith('"') and _NOT_A_NAME.match(found["name"])):
        return {}
    # Brackets may also just set stats apart: `Biotech 3 (awakened)`.
    if name in SYSTEMS[system].sheet.RATED_BY_STAT and reads_as_stats(system, found["name"]):
        return {}
    cursor.at = found.end()
    return {"specialization": clean_entry(unquoted(cursor.as_typed(found, "name")))}


def _amps(system: SystemName, details: str, text: str) -> dict[str, int]:
    fields, words = dict[str, int](), vocabulary("gear", ("dice", "rerolls")) | {"bonus": "dice"}
    for detail in split_list(details):
        found = _AMP.fullmatch(loose(detail))
        word = found and words.get(found[3] or found[4] or ("dice" if found[1] else ""))
        field, limit = ("rerolls", MAX_REROLLS) if word == "rerolls" else ("bonus", MAX_STAT)
        if not found or not word or field in fields:
            raise bad_skill(system, text)
        fields[field] = bounded(int(found[2] or found[5]), 0, limit, text)
    return fields
