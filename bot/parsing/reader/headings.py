"""The headings that part a sheet, with their colon or on a line of their own."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple

from bot.parsing.fields.skills import sheet_names
from bot.parsing.reader.glossary import common_names, words
from bot.parsing.reader.sheet_lines import labels
from bot.parsing.tokens import ENCLOSED, WORD
from bot.parsing.words import phrase, vocabulary
from bot.rules.settings import SystemName

# A `list` holds notes, a `trait` one note, and `notes` whatever follows on the line.
Section = Literal["attributes", "skills", "weapons", "spells", "list", "trait", "name", "notes"]
_COLON = re.compile(rf"{ENCLOSED.pattern}|(?P<colon>:)")
_LAST_WORDS = re.compile(rf"(?<![\w'])(?=((?:{WORD.pattern}[ -]){{0,3}}{WORD.pattern}) *$)")
_ONE_NUMBER = re.compile(r" *[0-9]+ *(?:[,;|.](?! *[0-9])|$)")


class Heading(NamedTuple):
    section: Section
    start: int
    end: int


@cache
def heading_names(system: SystemName) -> Mapping[str, Section]:
    shared = {**vocabulary("block", ("other",)), **labels()}
    names: dict[str, Section] = dict.fromkeys((*shared, *words(system, "list")), "list")
    groups: tuple[Section, ...] = ("attributes", "skills", "weapons", "spells", "trait", "name")
    for group in groups:
        names |= dict.fromkeys((*(name for name in shared if shared[name] == group), *words(system, group)), group)
    return names | dict.fromkeys(vocabulary("stat", ("notes",)), "notes")


def headings_in(system: SystemName, line: str) -> Iterator[Heading]:
    """`line` is in its plain form."""
    names = heading_names(system)
    if section := names.get(phrase(line.strip(" :|=-_*#[]"))):
        yield Heading("list" if section == "notes" else section, 0, len(line))
        return
    for found in _COLON.finditer(line):
        if not found["colon"] or _ONE_NUMBER.match(line, found.end()):
            continue
        for before in _LAST_WORDS.finditer(line, max(0, found.start() - 60), found.start()):
            name = phrase(before[1])
            # `Heavy Weapons: 4` is a skill.
            if (name in sheet_names(system) or name in common_names(system)) and (
                name not in names or line[found.end() :].lstrip()[:1].isdigit()
            ):
                break
            if name in names:
                yield Heading(names[name], before.start(), found.end())
                break
