"""A CSV or TSV roster: one character a row, under a header with a `name` or `nom` cell."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from bot.parsing.formats.contents import FileContents, located
from bot.parsing.formats.markdown import is_rule, is_table, plain_cell
from bot.parsing.formats.roster_cells import add_row, heading, holds_a_character, read_columns
from bot.parsing.formats.totals import Entry, without_totals
from bot.rules.limits import MAX_CHARACTERS
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName

DELIMITERS = ";\t,|"
HEADER_SEARCH_ROWS = 200
# A little more than a spreadsheet can hold.
MAX_ROWS = 1_100_000
MAX_COLUMNS = 20_000
# Rows with nothing in them, as a formatted but unused part of a sheet is saved.
_BLANK = ' \t\n;,|"\xa0'
_EMPTY = ("", "-", "–", "—")


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    def lines() -> Iterator[str]:
        for line in io.StringIO(text):
            if len(line) > MAX_COLUMNS and line.count(delimiter) > MAX_COLUMNS:
                raise Refusal("file-too-complex")
            yield line

    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
    try:
        for row, cells in enumerate(reader, 1):
            if cells and "".join(cells).strip(_BLANK):
                yield row, [cell.strip() for cell in cells]
    except csv.Error:
        raise Refusal("bad-csv", line=reader.line_num) from None


def _is_header(cells: list[str]) -> bool:
    return any(heading(cell) in ("name", "nom") for cell in cells if 0 < len(cell) < 20)


def find_header(text: str) -> tuple[str, int] | None:
    """The delimiter is the one that splits a header into the most cells."""
    found = []
    for delimiter in DELIMITERS:
        try:
            for row, cells in islice(_rows(text[:200_000], delimiter), HEADER_SEARCH_ROWS):
                if _is_header(cells):
                    found.append((-sum(map(bool, cells)), row, delimiter))
                    break
        except Refusal:
            continue
    if not found:
        return None
    _, row, delimiter = min(found)
    return delimiter, row


def _markdown_rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Quotes mean nothing there, and a line with no bar is prose: it gives one cell."""
    for row, line in enumerate(io.StringIO(text), 1):
        if line.count("|") > MAX_COLUMNS:
            raise Refusal("file-too-complex")
        if line.strip(_BLANK):
            cells = (cell.replace("\0", "|").strip() for cell in line.replace("\\|", "\0").split("|"))
            yield row, [plain_cell(cell) for cell in cells]


def read_roster(system: SystemName, text: str, contents: FileContents | None = None) -> FileContents:
    if text.count("\n") > MAX_ROWS:
        raise Refusal("file-too-complex")
    if (found := find_header(text)) is None:
        raise Refusal("no-header")
    (delimiter, header_row), contents = found, contents or FileContents()
    markdown = delimiter == "|" and is_table(text, header_row)
    rows = _markdown_rows(text) if markdown else _rows(text.rstrip(_BLANK.replace('"', "")), delimiter)
    header = next((cells for row, cells in rows if row == header_row), [])
    if not _is_header(header):
        raise Refusal("no-header")
    with located("row", header_row):
        columns = read_columns(system, header, contents)
    width = max(index for index, cell in enumerate(header) if cell) + 1
    entries: list[Entry] = []
    for count, (row, cells) in enumerate(rows):
        if count > 10 * len(entries) + 1000:
            raise Refusal("file-too-complex")
        if cells == header or (markdown and is_rule(cells)):
            continue
        values = [(column, cells[at]) for at, column in columns.items() if at < len(cells) and cells[at] not in _EMPTY]
        if not holds_a_character(system, values) or (markdown and len(cells) == 1):
            contents.note("row", str(row))
        else:
            entries.append(Entry(row, cells, values))
            if len(entries) > 2 * MAX_CHARACTERS:
                raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
    for row, cells, values in without_totals(system, entries, contents):
        with located("row", row):
            if any(cells[max(width, len(header)) :]):
                raise Refusal("extra-cells")
            if any(cells[width:]):
                contents.note("unnamed-column", str(row))
            add_row(system, values, contents)
    return contents
