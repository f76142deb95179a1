"""The names of a game's stats, and what kind of value each takes."""

from collections.abc import Mapping
from functools import cache

from bot.parsing.tokens import LONGEST_NAME
from bot.parsing.words import nearest, phrase, vocabulary
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

Value = int | float | bool


@cache
def stat_names(system: SystemName) -> Mapping[str, str]:
    rules = SYSTEMS[system]
    return vocabulary("stat", (*rules.sheet.stat_names(), *rules.body.GAUGES))


def is_flag(system: SystemName, stat: str) -> bool:
    field = SYSTEMS[system].sheet.model_fields.get(stat)
    return field is not None and field.annotation is bool


def has_decimals(system: SystemName, stat: str) -> bool:
    """In such a stat, `4,500` is no thousands."""
    field = SYSTEMS[system].sheet.model_fields.get(stat)
    return field is not None and field.annotation is float


def unknown_stat(system: SystemName, words: list[str], names: Mapping[str, str] | None = None) -> Refusal:
    """`names` are those that would have been understood, if they are more than the system's stats."""
    for other in SYSTEMS:
        for length in range(min(len(words), LONGEST_NAME), 0, -1):
            if other != system and (stat := stat_names(other).get(" ".join(words[:length]))):
                return Refusal("stat-of-other-system", stat=stat, system=other)
    names, word = names or stat_names(system), phrase(words[0])
    # Among so many skills one is always somewhat near, as Hacking is to Cooking.
    if near := nearest(word, names, cutoff=80) or nearest(word, stat_names(system)):
        return Refusal("unknown-stat-near", text=words[0], stat=names[near])
    return Refusal("unknown-stat", text=words[0], system=system)
