"""From a typed or pasted text to the items that it holds."""

import re
from collections.abc import Mapping

from bot.parsing.pasted import logical_lines, without_markup
from bot.parsing.sheets import MAX_LINES, MAX_SHEET
from bot.parsing.written.draft import Item
from bot.parsing.written.headings import Section
from bot.parsing.written.lines import LineReader
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Skill

_VALUE_BELOW = re.compile(r"^([^0-9\n]+)\n([0-9]{1,2})$", re.MULTILINE)


def _lines(system: SystemName, text: str) -> list[str]:
    cleaned = without_markup(text[:MAX_SHEET]).strip()
    if len(text) > MAX_SHEET or cleaned.count("\n") >= MAX_LINES:
        raise Refusal("sheet-too-long", limit=MAX_SHEET, lines=MAX_LINES)
    if "\n" not in cleaned:
        return [cleaned]
    return _VALUE_BELOW.sub(r"\1 \2", "\n".join(logical_lines(system, cleaned))).split("\n")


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
    return items
