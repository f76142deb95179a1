"""A CSV or TSV roster: one character a row, under a header with a `name` or `nom` cell."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from bot.parsing.files.cargo import Cargo, located
from bot.parsing.stats import is_flag, stat_names
from bot.parsing.words import number, phrase, yes_or_no
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

DELIMITERS = ";\t,|"
HEADER_SEARCH_ROWS = 200
# A little more than a spreadsheet can hold.
MAX_ROWS = 1_100_000
MAX_COLUMNS = 20_000
# Rows with nothing in them, as a formatted but unused part of a sheet is saved.
_BLANK = ' \t\n;,|"\xa0'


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


def _heading(cell: str) -> str:
    return phrase(cell[:100]).strip(" :*#.'\"")


def _is_header(cells: list[str]) -> bool:
    return any(_heading(cell) in ("name", "nom") for cell in cells if 0 < len(cell) < 20)


def _find_header(text: str) -> tuple[str, int]:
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
        raise Refusal("no-header")
    _, row, delimiter = min(found)
    return delimiter, row


def _columns(system: SystemName, header: list[str], cargo: Cargo) -> dict[int, str]:
    names, columns = {**stat_names(system), "name": "name", "nom": "name"}, dict[int, str]()
    for index, cell in enumerate(header):
        # `Force (FOR)` is read by its first part.
        stat = names.get(_heading(cell)) or names.get(_heading(cell.partition("(")[0])) if cell else None
        if stat in columns.values():
            raise Refusal("column-twice", text=cell)
        if stat:
            columns[index] = stat
        elif cell:
            cargo.note("column", cell)
    if not SYSTEMS[system].required_stats <= set(columns.values()):
        for other in SYSTEMS.keys() - {system}:
            if SYSTEMS[other].required_stats <= {stat_names(other).get(_heading(cell)) for cell in header}:
                raise Refusal("file-of-other-system", system=other)
    return columns


def _value(system: SystemName, stat: str, cell: str) -> int | float | bool:
    # A leading apostrophe, or ="4", is how a spreadsheet keeps a cell as text.
    cell = re.sub(r"""^'|^="(.*)"$""", r"\1", cell)
    value: int | float | bool | None = None
    if len(cell) < 64:
        value = yes_or_no(cell) if is_flag(system, stat) else number(cell)
    if value is None:
        raise Refusal("not-yes-or-no" if is_flag(system, stat) else "not-a-number", field=("stat", stat), text=cell)
    return value


def read_roster(system: SystemName, text: str) -> Cargo:
    if text.count("\n") > MAX_ROWS:
        raise Refusal("file-too-complex")
    delimiter, header_row = _find_header(text)
    rows, cargo = _rows(text.rstrip(_BLANK.replace('"', "")), delimiter), Cargo()
    header = next(cells for row, cells in rows if row == header_row)
    with located("row", header_row):
        columns = _columns(system, header, cargo)
    width = max(index for index, cell in enumerate(header) if cell) + 1
    for count, (row, cells) in enumerate(rows):
        if count > 10 * len(cargo.characters) + 1000:
            raise Refusal("file-too-complex")
        if cells == header:
            continue
        with located("row", row):
            values = {
                stat: cells[index]
                for index, stat in columns.items()
                if cells[index : index + 1] not in ([], [""], ["-"], ["–"], ["—"])
            }
            if not values:
                cargo.note("row", str(row))
            elif any(cells[max(width, len(header)) :]):
                raise Refusal("extra-cells")
            else:
                if any(cells[width:]):
                    cargo.note("unnamed-column", str(row))
                name = values.pop("name", "")
                cargo.add_sheet(
                    system, name[:1000], {stat: _value(system, stat, cell) for stat, cell in values.items()}
                )
    return cargo
