"""A text file of stat blocks, each under its character's name, or of one character a line."""

from collections.abc import Iterator
from contextlib import nullcontext

from bot.parsing.formats.contents import FileContents, located
from bot.parsing.formats.posted import named_findings
from bot.parsing.formats.written import add_findings
from bot.parsing.reader.lexing import cleaned
from bot.parsing.reader.questions import Answers
from bot.parsing.reader.reading import find
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.editing import suffice
from bot.rules.systems import SYSTEMS

# A block is far slower to read than a roster's row.
MAX_TEXT = 50_000
MAX_LINES = 1000
# How many lines above its first stat a character's name may stand.
FURTHEST_NAME = 12


def _sheets(system: SystemName, text: str) -> Iterator[tuple[int, int]]:
    """The first and the last line of each character's essential stats. One that comes again begins the next."""
    rules, seen, first, last = SYSTEMS[system], set[str](), 0, -1
    alone = {stat for stat in rules.sheet.stat_names() if suffice(rules, [stat])}
    for found in (one for one in find(system, text) if one.section != "others"):
        if not (stats := found.meanings[0].stats.keys() & (alone | rules.required_stats)) or (found.weak and seen):
            continue
        if found.line > last and suffice(rules, seen) and (seen & stats or (seen | stats) & alone):
            yield first, last
            seen = set()
        first, last, seen = first if seen else found.line, found.line, seen | stats
    if suffice(rules, seen):
        yield first, last


def _name_line(system: SystemName, lines: list[str], after: int, first: int) -> int | None:
    """The line that names the character: the start of a paragraph or, where none parts them, the nearest."""
    above = range(first, max(after, first - FURTHEST_NAME), -1)
    paragraphs = [at for at in above if lines[at].strip() and not (at and lines[at - 1].strip())]
    named = (at for at in paragraphs or above if named_findings(system, "\n".join(lines[at : first + 1]))[0])
    return next(named, None)


def read_named_blocks(system: SystemName, text: str, contents: FileContents, answers: Answers) -> None:
    if len(text) > MAX_TEXT or len(lines := cleaned(text).split("\n")) > MAX_LINES:
        raise Refusal("no-header")
    sheets = list(_sheets(system, "\n".join(lines)))
    ends = [-1, *(last for _, last in sheets)]
    found = (_name_line(system, lines, after, first) for after, (first, _) in zip(ends, sheets, strict=False))
    starts = [start for start in found if start is not None] if len(sheets) > 1 else []
    starts = starts if len(starts) > 1 else [0]
    contents.note_text("\n".join(lines[: starts[0]]))
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        name, findings = named_findings(system, "\n".join(lines[start:end]))
        if not name or not any(one.meanings[0].rated for one in findings):
            raise Refusal("no-header")
        with located("row", start + 1) if len(starts) > 1 else nullcontext():
            add_findings(system, name, findings, contents, answers, alone=len(starts) == 1)
