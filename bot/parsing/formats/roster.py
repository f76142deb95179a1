"""A CSV or TSV roster: one character a row, under a header with a `name` cell, or one a column."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest

from bot.parsing.fields.lexicon import lexicon
from bot.parsing.formats.contents import FileContents, located
from bot.parsing.formats.markdown import is_rule, is_table, plain_cell
from bot.parsing.formats.roster_cells import add_row, bare
from bot.parsing.formats.roster_columns import NAME_HEADINGS, heading, heads_a_sheet, read_columns
from bot.parsing.formats.totals import Entry, without_totals
from bot.parsing.reader.glossary import words
from bot.parsing.reader.lexing import tokens_of
from bot.parsing.reader.questions import Answers
from bot.parsing.reader.tables import is_header
from bot.rules.limits import MAX_CHARACTERS
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

DELIMITERS = ";\t,|"
HEADER_SEARCH_ROWS = 200
# A little more than a spreadsheet can hold.
MAX_ROWS = 1_100_000
MAX_COLUMNS = 20_000
MAX_FILLED_ROWS = 10 * MAX_CHARACTERS
MAX_CELLS = 2_000_000
# Rows with nothing in them, as a formatted but unused part of a sheet is saved.
_BLANK = ' \t\n;,|"\xa0'
_EMPTY = ("", "-", "–", "—")
_RATING = re.compile(r"[0-9]{1,2}(?:[.,]0+)?(?: *[(+[].*)?")

Row = tuple[int, list[str]]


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


def _has_name(cells: list[str]) -> bool:
    return any(heading(cell) in NAME_HEADINGS for cell in cells if 0 < len(cell) < 20)


def _has_other_name(cells: list[str]) -> bool:
    """Alone on its row, `Character` is a title."""
    others = {word for system in SYSTEMS for word in words(system, "name")}
    return sum(map(bool, cells)) > 1 and any(heading(cell) in others for cell in cells if 0 < len(cell) < 30)


def _find(text: str, is_header: Callable[[list[str]], bool]) -> tuple[str, int] | None:
    """The delimiter is the one that splits a header into the most cells."""
    found = []
    for delimiter in DELIMITERS:
        try:
            for row, cells in islice(_rows(text[:200_000], delimiter), HEADER_SEARCH_ROWS):
                if is_header(cells):
                    found.append((-sum(map(bool, cells)), row, delimiter))
                    break
        except Refusal:
            continue
    if not found:
        return None
    _, row, delimiter = min(found)
    return delimiter, row


def find_header(text: str) -> tuple[str, int] | None:
    return _find(text, _has_name) or _find(text, _has_other_name)


def _is_corner(cells: list[str]) -> bool:
    """The row of names of a roster by column whose corner, at either end, is blank or says `Stat`."""
    corners = {"", *(word for system in SYSTEMS for word in words(system, "corner"))}
    cornered = heading(cells[0]) in corners or heading(cells[-1]) in corners
    return len(cells) > 1 and cornered and not any(map(_RATING.fullmatch, cells))


def _top(text: str) -> tuple[list[str], list[Row]]:
    """The header, or the row of names, and the first rows under it."""
    if (found := find_header(text) or _find(text, _is_corner)) is None:
        return [], []
    rows: list[Row] = []
    with suppress(Refusal):
        rows += (row for row in islice(_rows(text[:200_000], found[0]), HEADER_SEARCH_ROWS) if row[0] >= found[1])
    return rows[0][1], rows[1:]


def has_stats(sheet: str) -> bool:
    """Whether it has the headings of a game's stats, along its header or down its side."""
    header, body = _top(sheet)
    return any(heads_a_sheet(system, header) or _turned(system, header, body) for system in SYSTEMS)


def is_roster(system: SystemName, text: str) -> bool:
    """Beyond doubt. A stat block may hold a table that has a `Name` cell, though none of several characters."""
    (header, body), found = _top(text), find_header(text)
    if found is None:
        return heads_a_sheet(system, [cells[-1] for _, cells in body if cells[1:]])
    if not heads_a_sheet(system, header):
        columns = _turned(system, header, body)
        several = (
            columns
            and len(columns) > 2
            and not is_header(lexicon(system), tokens_of(lexicon(system), " ".join(header)[:200]))
        )
        return bool(several) or (found[0] in ",;" and found[1] == 1)
    figured = [len(cells) == len(header) for _, cells in body if re.search("[0-9]", "".join(cells))]
    return found[0] in ",;" or all(figured) or sum(figured) > 1


def _markdown_rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Quotes mean nothing there, and a line with no bar is prose: it gives one cell."""
    for row, line in enumerate(io.StringIO(text), 1):
        if line.count("|") > MAX_COLUMNS:
            raise Refusal("file-too-complex")
        if line.strip(_BLANK):
            cells = (cell.replace("\0", "|").strip() for cell in line.replace("\\|", "\0").split("|"))
            yield row, [plain_cell(cell) for cell in cells]


def read_roster(system: SystemName, text: str, contents: FileContents, answers: Answers, *, sizes: bool) -> None:
    """With `sizes`, what stands under `physical` or `wounds` is the size of a monitor."""
    if text.count("\n") > MAX_ROWS:
        raise Refusal("file-too-complex")
    if (found := (headed := find_header(text)) or _find(text, _is_corner)) is None:
        raise Refusal("no-header")
    delimiter, header_row = found
    markdown = delimiter == "|" and is_table(text, header_row)
    rows = _markdown_rows(text) if markdown else _rows(text.rstrip(_BLANK.replace('"', "")), delimiter)
    header = next((cells for row, cells in rows if row == header_row), [])
    body = [(row, cells) for row, cells in islice(rows, MAX_FILLED_ROWS + 1) if not (markdown and is_rule(cells))]
    if len(body) > MAX_FILLED_ROWS or sum(len(cells) for _, cells in body) > MAX_CELLS:
        raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
    for row, _ in (one for one in body if markdown and len(one[1]) == 1):
        contents.note("row", str(row))
    body = [(row, cells) for row, cells in body if cells != header and not (markdown and len(cells) == 1)]
    if columns := _turned(system, header, body):
        _read_rows(system, columns[0], columns[1:], contents, answers, "column", sizes)
    elif headed:
        _read_rows(system, (header_row, header), body, contents, answers, "row", sizes)
    else:
        raise Refusal("no-header")


def _turned(system: SystemName, header: list[str], body: list[Row]) -> list[Row] | None:
    """If it holds one character a column: the column of the stats' names, then the others."""
    if heads_a_sheet(system, header) or len(body) > HEADER_SEARCH_ROWS:
        return None
    columns = zip_longest(header, *(cells for _, cells in body), fillvalue="")
    filled = [(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]
    if (side := next((one for one in (*filled[:5], *filled[-1:]) if heads_a_sheet(system, one[1])), None)) is None:
        return None
    side[1][0] = NAME_HEADINGS[0]
    return [side, *(filled[:-1] if side is filled[-1] else filled[filled.index(side) + 1 :])]


def _read_rows(
    system: SystemName, head: Row, body: list[Row], contents: FileContents, answers: Answers, place: str, sizes: bool
) -> None:
    """`place` is what a row of these is in the file."""
    header_row, header = head

    def holds_ratings(at: int) -> bool:
        filled = [bare(cells[at]) for _, cells in body if at < len(cells) and cells[at] not in _EMPTY]
        return bool(filled) and all(map(_RATING.fullmatch, filled))

    with located(place, header_row):
        columns = read_columns(system, header, contents, answers, holds_ratings)
    width = max(index for index, cell in enumerate(header) if cell) + 1
    entries: list[Entry] = []
    for row, cells in body:
        values = [(column, cells[at]) for at, column in columns.items() if at < len(cells) and cells[at] not in _EMPTY]
        if any(column.strict for column, _ in values):
            entries.append(Entry(row, cells, values))
        else:
            contents.note("row" if place == "row" else "column", str(row))
    keys = {column.key for column in columns.values()}
    for row, cells, values in without_totals(system, entries, contents):
        with located(place, row):
            if any(cells[max(width, len(header)) :]):
                raise Refusal("extra-cells")
            if any(cells[width:]):
                contents.note("unnamed-column", str(row))
            add_row(system, values, keys, contents, answers, sizes=sizes)
