"""Stat lines: `STR 3 WIL 3`, `FOR:3, VOL=3; Essence 4,5`, `Force 4 Volonté 4 éveillé`."""

import re
from collections.abc import Mapping
from functools import cache

from bot.parsing.tokens import LETTER, LONGEST_NAME, Cursor
from bot.parsing.words import nearest, number, phrase, unambiguous_number, vocabulary, yes_or_no
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

Value = int | float | bool

NUMBER = re.compile(rf"-?[0-9]+(?:[.,][0-9]+)?|(?:-|(?<!{LETTER}))[.,][0-9]+")
# What may stand between a name and its value, or between two stats. The start of a number is not part of it.
GAP = re.compile(rf"(?:(?!{NUMBER.pattern})[\s:=,;_/|().·•\u200d-])*+")
_ANSWER = re.compile(rf"{NUMBER.pattern}|(?:{LETTER}|')+")
_SIGNED = re.compile(r"[\s:=]*+(?:\+ *|-)[0-9]*[.,]?[0-9]+")
_LOOSE_DASH = re.compile(r"[\s:=]*+-\s")
_FULL = re.compile(r" */ *([0-9]{1,9})(?!\w|[.,][0-9])")


@cache
def stat_names(system: SystemName) -> Mapping[str, str]:
    rules = SYSTEMS[system]
    return vocabulary("stat", (*rules.sheet.stat_names(), *rules.body.GAUGES))


def is_flag(system: SystemName, stat: str) -> bool:
    field = SYSTEMS[system].sheet.model_fields.get(stat)
    return field is not None and field.annotation is bool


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


class StatReader(Cursor):
    """Reads names and their values. With `signed`, a value that has a sign is a change."""

    def __init__(self, system: SystemName, text: str, *, signed: bool = False) -> None:
        super().__init__(text)
        self.system, self.signed = system, signed
        self.names = stat_names(system)
        self.stats: dict[str, Value] = {}
        self.changes: dict[str, int | float] = {}

    def more(self) -> bool:
        self.take(GAP)
        return not self.done

    def malformed(self) -> Refusal:
        return Refusal("bad-stats", text=self.typed, system=self.system)

    def unknown(self) -> Refusal:
        phrases = self.phrases()
        return unknown_stat(self.system, phrases[-1][0].split() or [""], self.names) if phrases else self.malformed()

    def keep(self, stat: str, value: Value) -> None:
        if stat in self.changes or self.stats.setdefault(stat, value) != value:
            raise Refusal("stat-twice", stat=stat)

    def keep_change(self, stat: str, change: int | float) -> None:
        if stat in self.stats or stat in self.changes:
            raise Refusal("stat-twice", stat=stat)
        self.changes[stat] = change

    def read_stat(self) -> None:
        if (stat := self.take_word(self.names)) is None:
            raise self.unknown()
        self.read_value(stat)

    def read_value(self, stat: str) -> None:
        if is_flag(self.system, stat):
            self.keep(stat, self._answer())
        elif self.signed and (found := self.take(_SIGNED)):
            change = number(found[0].strip(":= \t\n").replace(" ", ""))
            if change is None:
                raise self.malformed()
            self.keep_change(stat, change)
        elif self.signed and self.sees(_LOOSE_DASH):
            raise Refusal("sign-unclear", stat=stat)
        else:
            self.keep(stat, self._number(stat))

    def _number(self, stat: str) -> int | float:
        self.take(GAP)
        # `4,500` is no thousands in a stat that has decimals.
        field = SYSTEMS[self.system].sheet.model_fields.get(stat)
        read = number if field and field.annotation is float else unambiguous_number
        if not (found := self.take(NUMBER)) or (value := read(found[0])) is None:
            raise Refusal("stat-needs-value", stat=stat) if self.done or self.phrases() else self.malformed()
        # A card shows what is left of a reserve, then the sheet's value: `Armour 6/9`.
        if not self.signed and stat in SYSTEMS[self.system].body.RESERVES and (full := self.take(_FULL)):
            return int(full[1])
        return value

    def _answer(self) -> bool:
        start = self.at
        self.take(GAP)
        # In `éveillé non conducteur`, `non` starts the next stat.
        found = not self.take_word(self.names) and self.take(_ANSWER)
        if found and (answer := yes_or_no(found[0])) is not None:
            return answer
        self.at = start
        return True


def parse_stats(system: SystemName, text: str) -> dict[str, Value]:
    """Numbers and flags alone. `bot.parsing.sheets` also reads skills, weapons and pasted blocks."""
    reader = StatReader(system, text)
    while reader.more():
        reader.read_stat()
    if not reader.stats:
        raise reader.malformed()
    return reader.stats
