"""A text file of stat blocks, each under its character's name."""

import re
from collections.abc import Iterator

from bot.parsing.formats.contents import FileContents, located
from bot.parsing.pasted import without_markup
from bot.parsing.sheet_lines import labels
from bot.parsing.sheets import TypedSheet, parse_sheet
from bot.parsing.tokens import Cursor
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

# A block is far slower to read than a roster's row.
MAX_TEXT = 50_000
MAX_LINES = 1000
_PARAGRAPH = re.compile(r"(?:^[^\S\n]*+\S[^\n]*+\n?)++", re.MULTILINE)
_NAME_LABEL = re.compile(r"(?:name|nom) *:", re.IGNORECASE)


def _sheet(system: SystemName, text: str) -> TypedSheet:
    try:
        return parse_sheet(system, text)
    except Refusal:
        return TypedSheet()


def _starts(system: SystemName, text: str) -> Iterator[int]:
    """A character begins with the paragraph that gives the required stats, or with the lone line before it."""
    title = None
    for paragraph in _PARAGRAPH.finditer(text):
        first, _, rest = paragraph[0].strip().partition("\n")
        heads = _sheet(system, first) == TypedSheet() and "|" not in first
        if SYSTEMS[system].required_stats <= _sheet(system, paragraph[0]).stats.keys():
            named = heads and SYSTEMS[system].required_stats <= _sheet(system, rest).stats.keys()
            start = paragraph.start() if named and not _is_label(first) else title
            if start is None:
                raise Refusal("no-header")
            yield start
            title = None
        else:
            title = (
                paragraph.start()
                if heads and not rest and not _is_label(first)
                else title
                if _is_label(first)
                else None
            )


def _is_label(line: str) -> bool:
    return Cursor(without_markup(line)).take_word(labels()) is not None


def read_named_blocks(system: SystemName, text: str, contents: FileContents) -> None:
    if len(text) > MAX_TEXT or text.count("\n") > MAX_LINES or not (starts := list(_starts(system, text))):
        raise Refusal("no-header")
    contents.note_text(text[: starts[0]])
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        name, _, block = text[start:end].partition("\n")
        with located("row", text.count("\n", 0, start) + 1):
            typed = parse_sheet(system, block)
            name = _NAME_LABEL.sub("", without_markup(name).strip(), 1).strip(" :")
            contents.add_sheet(system, name, typed.stats, typed.skills, typed.weapons)
        contents.note_text("\n".join(typed.ignored))
