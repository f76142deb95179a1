"""A roster: one character a row, under a header with a `name` cell, or one a column."""

from collections.abc import Iterator
from itertools import islice

from bot.parsing.formats.contents import located
from bot.parsing.formats.grids import BLANK, RATING, Grid, Row, csv_rows, is_markdown, markdown_rows, turned
from bot.parsing.formats.roster_cells import Values, add_row, bare, cell_of
from bot.parsing.formats.roster_columns import heading, read_columns
from bot.parsing.formats.text_import import TextImport
from bot.parsing.words import number, vocabulary
from bot.rules.limits import MAX_CHARACTERS
from bot.rules.refusal import Refusal
from bot.rules.systems import SYSTEMS

# A little more than a spreadsheet can hold.
MAX_ROWS = 1_100_000
MAX_FILLED_ROWS = 10 * MAX_CHARACTERS
MAX_CELLS = 2_000_000
_EMPTY = ("", "-", "–", "—")


def read_roster(job: TextImport, text: str, grid: Grid | None) -> None:
    if text.count("\n") > MAX_ROWS:
        raise Refusal("file-too-complex")
    if grid is None:
        raise Refusal("no-header")
    markdown = is_markdown(grid)
    rows = markdown_rows(text) if markdown else csv_rows(text.rstrip(BLANK), grid.delimiter)
    header = next((row for row in rows if row.number == grid.header.number), grid.header)
    body = [row for row in islice(rows, MAX_FILLED_ROWS + 1) if row.cells != header.cells]
    if len(body) > MAX_FILLED_ROWS or sum(len(row.cells) for row in body) > MAX_CELLS:
        raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
    for prose in (row for row in body if markdown and len(row.cells) == 1):
        job.contents.note("row", str(prose.number))
    body = [row for row in body if len(row.cells) > 1 or not markdown]
    if columns := turned(job.system, header, body):
        _read_rows(job, columns[0], columns[1:], "column")
    elif grid.named:
        _read_rows(job, header, body, "row")
    else:
        raise Refusal("no-header")


def _read_rows(job: TextImport, header: Row, body: list[Row], place: str) -> None:
    """`place` is what a row of these is in the file."""

    def holds_ratings(at: int) -> bool:
        filled = [bare(cells[at]) for _, cells in body if at < len(cells) and cells[at] not in _EMPTY]
        return bool(filled) and all(map(RATING.fullmatch, filled))

    with located(place, header.number):
        columns = read_columns(job, header.cells, holds_ratings)
    width = max(index for index, cell in enumerate(header.cells) if cell) + 1
    entries: list[tuple[Row, Values]] = []
    for row in body:
        values = [(one, cell) for at, one in columns.items() for cell in row.cells[at : at + 1] if cell not in _EMPTY]
        if any(column.strict for column, _ in values):
            entries.append((row, values))
        else:
            job.contents.note(place, str(row.number))
    keys = {column.key for column in columns.values()}
    for row, values in _without_totals(job, entries):
        with located(place, row.number):
            if any(row.cells[len(header.cells) :]):
                raise Refusal("extra-cells")
            if any(row.cells[width:]):
                job.contents.note("unnamed-column", str(row.number))
            add_row(job, values, keys)


def _total_label(row: Row, values: Values) -> str | None:
    """In its name, or in another cell if it has none."""
    name, labels = cell_of(values, "name"), vocabulary("roster", ("total", "summary"))
    keys = (heading(cell.partition("(")[0]) for cell in ([name] if name else row.cells) if cell)
    return next((labels[key] for key in keys if key in labels), None)


def _without_totals(job: TextImport, entries: list[tuple[Row, Values]]) -> Iterator[tuple[Row, Values]]:
    """Someone may be called Total or Mean: the row must end the roster, or agree with the figures above it."""
    stat, labels = min(SYSTEMS[job.system].required_stats), [_total_label(*entry) for entry in entries]
    last = max((index for index, label in enumerate(labels) if not label), default=len(labels))
    above, since = list[float](), 0
    for index, ((row, values), label) in enumerate(zip(entries, labels, strict=True)):
        figure = number(bare(cell_of(values, stat)[:64]))
        if label and above:
            agrees = figure is None or figure in (sum(above), sum(above[since:]))
            averages = label == "summary" and abs((figure or 0) - sum(above) / len(above)) <= 0.5
            if agrees or averages or not cell_of(values, "name") or (label == "total" and index > last):
                job.contents.note("total", str(row.number))
                since = len(above)
                continue
        above.append(figure or 0)
        yield row, values
