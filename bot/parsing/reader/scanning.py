"""From a typed or pasted text to the items that it holds."""

import re
from collections.abc import Mapping
from functools import partial

from bot.parsing.reader.draft import Arm, Item, Note
from bot.parsing.reader.headings import Section
from bot.parsing.reader.layouts import short_names
from bot.parsing.reader.lines import LineReader
from bot.parsing.reader.pasted import logical_lines, without_markup
from bot.parsing.sheets import MAX_LINES, MAX_SHEET
from bot.parsing.tokens import LETTER
from bot.parsing.words import phrase
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Skill
from bot.rules.systems import SYSTEMS

_CELL = r"[0-9]{1,2}(?:[.,][0-9])?(?: ?\([0-9]{1,2}\))?"
_ROW = re.compile(rf"(?<!\S)(?P<names>(?:{LETTER}{{1,20}} ){{3,16}})(?P<cells>{_CELL}(?: {_CELL}){{2,15}})(?![0-9])")
_VALUE_BELOW = re.compile(r"^([^0-9\n]+)\n([0-9]{1,2})$", re.MULTILINE)


def _paired(system: SystemName, row: re.Match[str]) -> str:
    """`BODY REF INT 4 5 6`: a row with a name that the game lacks is read a column at a time."""
    cells = re.findall(_CELL, row["cells"])
    before, names = row["names"].split()[: -len(cells)], row["names"].split()[-len(cells) :]
    keys = [short_names(system).get(phrase(name)) for name in names]
    parts = {word for name in short_names(system) for word in name.split()}
    if len(names) < len(cells) or SYSTEMS[system].required_stats.isdisjoint(keys) or set(map(phrase, names)) <= parts:
        return row[0]
    return " ".join((*before, ", ".join(f"{name} {cell}" for name, cell in zip(names, cells, strict=True))))


def _lines(system: SystemName, text: str) -> list[str]:
    cleaned = without_markup(text[:MAX_SHEET]).strip()
    if len(text) > MAX_SHEET or cleaned.count("\n") >= MAX_LINES:
        raise Refusal("sheet-too-long", limit=MAX_SHEET, lines=MAX_LINES)
    if "\n" in cleaned:
        cleaned = _VALUE_BELOW.sub(r"\1 \2", "\n".join(logical_lines(system, cleaned)))
    return _ROW.sub(partial(_paired, system), cleaned).split("\n")


def scan(system: SystemName, text: str, own: Mapping[str, Skill], under: Section = "attributes") -> list[Item]:
    """`under` is the heading that the text stands under, for lack of any other."""
    items, section, begun = list[Item](), under, False
    for line in _lines(system, text):
        if not any(map(str.isalnum, line)):
            # Until a heading has an entry, a blank line does not end it.
            section = under if begun else section
            continue
        reader = LineReader(system, line, own, section)
        items += reader.read()
        # A list that starts on its heading's line ends with it, unless a comma says that more follows.
        ended = reader.headed and reader.begun and not line.endswith(",")
        section, begun = under if ended or reader.section == "attributes" else reader.section, reader.begun
    if len(items) > 1 and isinstance(items[0], Arm) and items[0].by_name_alone:
        items[0] = Note(items[0].text)
    return items
