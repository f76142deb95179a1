"""Stat lines: `STR 3 WIL 3`, `FOR:3, VOL=3; Essence 4,5`, `Force 4 Volonté 4 éveillé`."""

import re
from collections.abc import Mapping
from functools import cache

from bot.parsing.words import fold, nearest, number, phrase, vocabulary, yes_or_no
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

LONGEST_NAME = 4
_TOKEN = re.compile(
    r"(?P<number>-?[0-9]+(?:[.,][0-9]+)?|(?<![a-z])[.,][0-9]+)|(?P<word>[a-z']+)|[\s:=,;_/|().-]|(?P<other>.)"
)


@cache
def stat_names(system: SystemName) -> Mapping[str, str]:
    rules = SYSTEMS[system]
    return vocabulary("stat", (*rules.sheet.stat_names(), *rules.body.GAUGES))


def is_flag(system: SystemName, stat: str) -> bool:
    field = SYSTEMS[system].sheet.model_fields.get(stat)
    return field is not None and field.annotation is bool


def _leading_stat(system: SystemName, words: list[str]) -> tuple[str, int] | None:
    names = stat_names(system)
    for length in range(min(len(words), LONGEST_NAME), 0, -1):
        if stat := names.get(" ".join(words[:length])):
            return stat, length
    return None


def unknown_stat(system: SystemName, words: list[str]) -> Refusal:
    for other in SYSTEMS:
        if found := _leading_stat(other, words):
            return Refusal("stat-of-other-system", stat=found[0], system=other)
    names = stat_names(system)
    if near := nearest(phrase(words[0]), names):
        return Refusal("unknown-stat-near", text=words[0], stat=names[near])
    return Refusal("unknown-stat", text=words[0], system=system)


def parse_stats(system: SystemName, text: str) -> dict[str, int | float | bool]:
    tokens = [token for token in _TOKEN.finditer(fold(text)) if token.lastgroup]
    words, stats = [token[0] for token in tokens], dict[str, int | float | bool]()
    if not words or any(token.lastgroup == "other" for token in tokens):
        raise Refusal("bad-stats", text=text, system=system)
    while words:
        if number(words[0]) is not None:
            raise Refusal("bad-stats", text=text, system=system)
        if (found := _leading_stat(system, words)) is None:
            raise unknown_stat(system, words)
        stat, words = found[0], words[found[1] :]
        value: int | float | bool | None
        if is_flag(system, stat):
            # In `éveillé non conducteur`, `non` starts the next stat.
            value = yes_or_no(words[0]) if words and not _leading_stat(system, words) else None
            value, words = (True, words) if value is None else (value, words[1:])
        elif words and (value := number(words[0])) is not None:
            words = words[1:]
        else:
            raise Refusal("stat-needs-value", stat=stat)
        if stats.setdefault(stat, value) != value:
            raise Refusal("stat-twice", stat=stat)
    return stats
