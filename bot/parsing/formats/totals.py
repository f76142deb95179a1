"""Telling a roster's rows of totals from its characters."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.parsing.formats.contents import FileContents
from bot.parsing.formats.roster_cells import Values, bare, cell_of
from bot.parsing.formats.roster_columns import heading
from bot.parsing.words import number, vocabulary
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS


class Entry(NamedTuple):
    row: int
    cells: list[str]
    # Each cell that is filled, with its column.
    values: Values


def _label(entry: Entry) -> str | None:
    """In its name, or in another cell if it has none."""
    name, words = cell_of(entry.values, "name"), vocabulary("roster", ("total", "summary"))
    keys = (heading(cell.partition("(")[0]) for cell in ([name] if name else entry.cells) if cell)
    return next((words[key] for key in keys if key in words), None)


def without_totals(system: SystemName, entries: list[Entry], contents: FileContents) -> Iterator[Entry]:
    """Someone may be called Total or Mean: the row must end the roster, or agree with the figures above it."""
    stat, labels = min(SYSTEMS[system].required_stats), [_label(entry) for entry in entries]
    last = max((index for index, label in enumerate(labels) if not label), default=len(labels))
    above, since = list[float](), 0
    for index, (entry, label) in enumerate(zip(entries, labels, strict=True)):
        figure = number(bare(cell_of(entry.values, stat)[:64]))
        if label and above:
            agrees = figure is None or figure in (sum(above), sum(above[since:]))
            averages = label == "summary" and abs((figure or 0) - sum(above) / len(above)) <= 0.5
            if agrees or averages or not cell_of(entry.values, "name") or (label == "total" and index > last):
                contents.note("total", str(entry.row))
                since = len(above)
                continue
        above.append(figure or 0)
        yield entry
