"""Finding a roster's header and rows in a text, whether it is CSV, TSV or a Markdown table."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from typing import NamedTuple

from bot.parsing.fields.lexicon import lexicon, words
from bot.parsing.formats.roster_columns import NAME_HEADINGS, heading, heads_a_sheet
from bot.parsing.reader.layouts import HEADER
from bot.parsing.reader.lexing import tokens_of
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

DELIMITERS = ";\t,|"
HEADER_SEARCH_ROWS = 200
MAX_COLUMNS = 20_000
RATING = re.compile(r"[0-9]{1,2}(?:[.,]0+)?(?: *[(+[].*)?")
# Rows with nothing in them, as a formatted but unused part of a sheet is saved.
BLANK = " \t\n;,|\xa0"
_RULE = re.compile(r"(?=[^|]*+\|)(?=[^-]*+-)[ \t|:-]++")
_EMPHASIS = re.compile(r"\A(\*\*|__|\*|`)(.+)\1\Z")


class Row(NamedTuple):
    number: int
    cells: list[str]


class Grid(NamedTuple):
    delimiter: str
    header: Row
    # The first rows under it.
    top: list[Row]
    # Whether the header has a cell such as `Name`.
    named: bool


def _lines(text: str, delimiter: str) -> Iterator[str]:
    for line in io.StringIO(text):
        if len(line) > MAX_COLUMNS and line.count(delimiter) > MAX_COLUMNS:
            raise Refusal("file-too-complex")
        yield line


def csv_rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(_lines(text, delimiter), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            if cells and "".join(cells).strip(f'{BLANK}"'):
                yield Row(number, [cell.strip() for cell in cells])
    except csv.Error:
        raise Refusal("bad-csv", line=reader.line_num) from None


def is_markdown(grid: Grid) -> bool:
    """Whether a rule such as `|---|---|` follows the header."""
    return grid.delimiter == "|" and any(_RULE.fullmatch("|".join(row.cells)) for row in grid.top[:1])


def markdown_rows(text: str) -> Iterator[Row]:
    """Quotes mean nothing there, and a line with no bar is prose: it gives one cell."""
    for number, line in enumerate(_lines(text, "|"), 1):
        if line.strip(f'{BLANK}"') and not _RULE.fullmatch(line.rstrip()):
            cells = (_EMPHASIS.sub(r"\2", cell.strip()) for cell in re.split(r"(?<!\\)\|", line))
            yield Row(number, [re.sub(r"<br ?/?>", ", ", cell).replace("\\|", "|").strip() for cell in cells])


def _heading_rank(cells: list[str]) -> int:
    """How surely a row is a header: it has a `Name` cell, or another word for that, or is only a row of names.

    Alone on its row, `Character` is a title. A roster by column has a corner, at either end, blank or saying `Stat`.
    """
    headings = {heading(cell) for cell in cells if 0 < len(cell) < 30}
    if not headings.isdisjoint(NAME_HEADINGS):
        return 3
    if sum(map(bool, cells)) > 1 and any(headings & words(system, "name") for system in SYSTEMS):
        return 2
    corners = {heading(cells[0]), heading(cells[-1])}
    cornered = any(corners & {"", *words(system, "corner")} for system in SYSTEMS)
    return len(cells) > 1 and cornered and not any(map(RATING.fullmatch, cells))


def find_grid(text: str) -> Grid | None:
    """Under the surest header. The delimiter is the one that splits it into the most cells."""
    found = list[tuple[tuple[int, int, int], Grid]]()
    for delimiter in sorted(DELIMITERS):
        rows = list[Row]()
        with suppress(Refusal):
            rows.extend(islice(csv_rows(text[:200_000], delimiter), HEADER_SEARCH_ROWS))
        ranks = [_heading_rank(row.cells) for row in rows]
        if rank := max(ranks, default=0):
            header, *top = rows[ranks.index(rank) :]
            found.append(((rank, sum(map(bool, header.cells)), -header.number), Grid(delimiter, header, top, rank > 1)))
    return max(found, key=lambda one: one[0])[1] if found else None


def has_header(text: str) -> bool:
    return (grid := find_grid(text)) is not None and grid.named


def turned(system: SystemName, header: Row, body: list[Row]) -> list[Row]:
    """If it holds one character a column: the column of the stats' names, then the others."""
    if heads_a_sheet(system, header.cells) or len(body) > HEADER_SEARCH_ROWS:
        return []
    columns = zip_longest(header.cells, *(row.cells for row in body), fillvalue="")
    filled = [Row(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]
    if (side := next((one for one in (*filled[:5], *filled[-1:]) if heads_a_sheet(system, one.cells)), None)) is None:
        return []
    side.cells[0] = "name"
    return [side, *(filled[:-1] if side is filled[-1] else filled[filled.index(side) + 1 :])]


def has_stats(grid: Grid) -> bool:
    """Whether it has the headings of a game's stats, along its header or down its side."""
    return any(heads_a_sheet(system, grid.header.cells) or turned(system, grid.header, grid.top) for system in SYSTEMS)


def is_roster(system: SystemName, grid: Grid) -> bool:
    """Beyond doubt. A stat block may hold a table that has a `Name` cell, though none of several characters."""
    (delimiter, header, top, named), words = grid, lexicon(system)
    if not named:
        return heads_a_sheet(system, [row.cells[-1] for row in top if row.cells[1:]])
    if not heads_a_sheet(system, header.cells):
        lists_things = tokens_of(words, " ".join(header.cells)[:200]).fits(HEADER)
        several = sum(bool(column.cells[0]) for column in turned(system, header, top)) > 2
        return (several and not lists_things) or (delimiter in ",;" and header.number == 1)
    figured = [len(row.cells) == len(header.cells) for row in top if re.search("[0-9]", "".join(row.cells))]
    return delimiter in ",;" or all(figured) or sum(figured) > 1
