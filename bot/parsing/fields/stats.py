"""The names of a game's stats and skills: its own, and those that players commonly use for them."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product

from bot.parsing.names import clean_entry
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import listed, phrase, vocabulary
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Equipped, Skill
from bot.rules.systems import SYSTEMS

# In words.
LONGEST_NAME = 5


@cache
def stat_names(system: SystemName) -> Mapping[str, str]:
    rules = SYSTEMS[system]
    return vocabulary("stat", (*rules.sheet.stat_names(), *rules.body.GAUGES))


def is_flag(system: SystemName, stat: str) -> bool:
    return getattr(SYSTEMS[system].sheet.model_fields.get(stat), "annotation", None) is bool


def skill_keys(system: SystemName) -> tuple[str, ...]:
    return tuple(SYSTEMS[system].skills) or SYSTEMS[system].sheet.RATED_BY_STAT


def is_skill_key(name: str) -> bool:
    """Of any game."""
    return any(name in skill_keys(system) for system in SYSTEMS)


def skill_names(system: SystemName) -> Mapping[str, str]:
    return vocabulary("stat", skill_keys(system))


@cache
def sheet_names(system: SystemName) -> Mapping[str, str]:
    return {**skill_names(system), **stat_names(system)}


def skill_name(system: SystemName, text: str) -> str:
    """The key of a skill that the system knows, or else the user's words."""
    if key := skill_names(system).get(phrase(text.replace("(", " ").replace(")", " "))):
        return key
    name = clean_entry(text)
    # The user's own `stealth` must not pass for another game's key.
    return name.capitalize() if is_skill_key(name) else name


def of_another_game(system: SystemName, words: list[str]) -> Refusal | None:
    """If they begin with one of its stats."""
    names = [" ".join(words[:length]) for length in range(LONGEST_NAME, 0, -1)]
    found = ((other, stat_names(other).get(name)) for other in SYSTEMS if other != system for name in names)
    return next((Refusal("stat-of-other-system", stat=stat, system=other) for other, stat in found if stat), None)


def _with_plurals(name: str) -> Iterable[str]:
    forms = ({word.rstrip("s"), word.rstrip("s") + "s", word} if len(word) > 3 else {word} for word in name.split())
    return map(" ".join, product(*forms))


@cache
def common_names(system: SystemName) -> Mapping[str, str]:
    """Other names for stats and listed skills. None of them is a name that the game reads literally."""
    literal = sheet_names(system)
    common = {name: key for key in dict.fromkeys(literal.values()) for name in listed(f"common-{system}-{key}")}
    forms = {form: key for name, key in {**skill_names(system), **common}.items() for form in _with_plurals(name)}
    return {name: key for name, key in (forms | common).items() if name not in literal}


def common_skill(system: SystemName, text: str) -> str | None:
    """The listed skill that these words are a common name for."""
    return key if (key := common_names(system).get(phrase(text))) in skill_keys(system) else None


@cache
def _skills_by_name(system: SystemName) -> dict[str, str]:
    names = vocabulary("common-skill", SYNTAX[system].common_skills)
    return {form: skill for name, skill in names.items() for form in (name.removesuffix("s"), f"{name}s")} | names


def other_names(system: SystemName, name: str) -> list[str]:
    """Where sheets name skills freely, every name of a common one: Stealth, Sneaking and Discrétion are one (C26)."""
    names = _skills_by_name(system)
    return [one for one in names if names[one] == skill] if (skill := names.get(phrase(name))) else []


def skill_called(system: SystemName, sheet: Equipped, name: str) -> Skill | None:
    """The sheet's skill of that very name, or else the best that it has under another."""
    names = other_names(system, name)
    alike = (skill for skill in sheet.skills if phrase(skill.name) in names)
    return sheet.skill(name) or max(alike, key=lambda skill: skill.rating, default=None)
