"""A text file of stat blocks, each under its character's name, or of one character a line."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.parsing.formats.contents import FileContents, located
from bot.parsing.reader.draft import Entry, Item
from bot.parsing.reader.glossary import words
from bot.parsing.reader.headings import heading_names
from bot.parsing.reader.pasted import without_markup
from bot.parsing.reader.posted import take_name
from bot.parsing.reader.reading import sheet_from
from bot.parsing.reader.remarks import Fault, SheetFaults
from bot.parsing.reader.scanning import scan
from bot.parsing.sheets import parse_sheet
from bot.parsing.words import phrase
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.editing import suffice
from bot.rules.systems import SYSTEMS

# A block is far slower to read than a roster's row.
MAX_TEXT = 50_000
MAX_LINES = 1000
_PARAGRAPH = re.compile(r"(?:^[^\S\n]*+\S[^\n]*+\n?)++", re.MULTILINE)
_LINE = re.compile(r"[^\n]+")


def _gives_a_sheet(system: SystemName, text: str) -> bool:
    try:
        items = scan(system, text, {})
    except Refusal:
        return False
    return suffice(SYSTEMS[system], {key for item in items if isinstance(item, Entry) for key in item.stats})


def _is_heading(system: SystemName, line: str) -> bool:
    section = heading_names(system).get(phrase(without_markup(line).partition(":")[0]))
    return section in ("attributes", "skills", "weapons")


def _is_title(system: SystemName, line: str) -> bool:
    """By the strict reader, to which `Medic 2` is no skill."""
    try:
        parse_sheet(system, line)
    except Refusal:
        return "|" not in line and not _is_heading(system, line) and not _gives_a_sheet(system, line)
    return False


def _starts(system: SystemName, text: str) -> Iterator[tuple[int, bool]]:
    """Where each character begins, and whether with a line that is their name alone.

    That is the paragraph that gives the required stats, or the lone line before it.
    """
    title = None
    for paragraph in _PARAGRAPH.finditer(text):
        first, _, rest = paragraph[0].strip().partition("\n")
        lines = list(_LINE.finditer(text, paragraph.start(), paragraph.end()))
        if len(whole := [line for line in lines if _gives_a_sheet(system, line[0])]) > 1:
            for line in whole:
                above = lines[lines.index(line) - 1]
                named = above.start() < line.start() and _is_title(system, above[0]) and not _name_in(system, line[0])
                yield (above.start(), True) if named else (line.start(), False)
        elif not _gives_a_sheet(system, paragraph[0]):
            lone = _is_title(system, first) and not rest
            title = paragraph.start() if lone else title if _is_heading(system, first) else None
            continue
        elif _is_title(system, first) and _gives_a_sheet(system, rest):
            yield paragraph.start(), True
        else:
            yield (paragraph.start(), False) if title is None else (title, True)
        title = None


def _name_in(system: SystemName, text: str) -> str:
    return take_name(system, scan(system, text, {}))


def _named(system: SystemName, block: str, titled: bool) -> tuple[str, list[Item]]:
    if not titled:
        items = scan(system, block, {})
        return take_name(system, items), items
    title, _, rest = block.partition("\n")
    label, colon, name = (title := without_markup(title).strip()).partition(":")
    return (name if colon and phrase(label) in words(system, "name") else title).strip(" :"), scan(system, rest, {})


def _of(name: str, row: int, fault: Fault) -> Fault:
    cause = Refusal("in-row", number=row, cause=fault.cause)
    return Fault(cause, fault.suggestion and replace(fault.suggestion, owner=name))


def read_named_blocks(system: SystemName, text: str, contents: FileContents) -> None:
    if len(text) > MAX_TEXT or text.count("\n") > MAX_LINES or not (starts := list(_starts(system, text))):
        raise Refusal("no-header")
    contents.note_text(text[: starts[0][0]])
    faults: list[Fault] = []
    for (start, titled), (end, _) in zip(starts, [*starts[1:], (len(text), False)], strict=True):
        row = text.count("\n", 0, start) + 1
        with located("row", row):
            name, items = _named(system, text[start:end], titled)
        if not name:
            raise Refusal("no-header")
        try:
            read = sheet_from(system, items, pasted=True, accepting=True)
        except SheetFaults as refusal:
            faults += (_of(name, row, fault) for fault in refusal.faults if not fault.mild)
            continue
        with located("row", row):
            contents.add_sheet(system, name, read.stats, read.skills, read.weapons, read.notes)
        contents.remark(name, read.remarks)
        contents.doubts += (_of(name, row, fault) for fault in read.accepted)
    if faults:
        raise SheetFaults([*sorted(faults, key=lambda fault: bool(fault.suggestion)), *contents.doubts])
