"""The names of skills, and of the attributes that they go with."""

from collections.abc import Mapping
from functools import cache

from bot.locales import LANGUAGES, catalog
from bot.parsing.fields.stats import stat_names
from bot.parsing.names import clean_entry
from bot.parsing.words import phrase, vocabulary
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS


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
