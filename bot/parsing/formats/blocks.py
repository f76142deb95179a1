"""A text file of stat blocks, each under its character's name, or of one character a line."""

from collections.abc import Iterator
from contextlib import nullcontext
from itertools import pairwise

from bot.parsing.fields.lexicon import lexicon
from bot.parsing.formats.contents import located
from bot.parsing.formats.text_import import TextImport
from bot.parsing.reader.findings import Finding
from bot.parsing.reader.lexing import cleaned, tokens_of
from bot.parsing.reader.places import ASIDES
from bot.parsing.reader.tokens import Run
from bot.parsing.sheets import find
from bot.rules.settings import SystemName
from bot.rules.sheets.editing import suffice
from bot.rules.systems import SYSTEMS

# A block is far slower to read than a roster's row.
MAX_TEXT = 50_000
MAX_LINES = 1000
# How many lines above its first stat a character's name may stand.
FURTHEST_NAME = 12


def _is_title(system: SystemName, line: Run) -> bool:
    """Whether a line may be a name. `Razor` and `Medic 2` may, and neither a heading nor a row of stats."""
    found, words = find(system, line.text), line.without("end", "symbol", "colon")
    rated = [one.tokens for one in found if one.meaning.rated]
    stats = rated[1:] or any(one.has("literal") for one in rated) or words.fits("heading | (literal|initial){2,20}")
    return bool(found) and found[0].name != "heading" and not stats


def named_findings(system: SystemName, text: str, *, alone: bool = False) -> tuple[str, list[Finding]]:
    """The name is what follows `Name:`, or else the words that the text opens with. It is none of the findings.

    A file that holds one character `alone` must name them, even if that is as a heading would: `Chrome`, `Grimoire`.
    """
    first, _, rest = cleaned(text).strip().partition("\n")
    tokens = tokens_of(lexicon(system), first if rest else "")
    titled = tokens and ((alone and tokens.fits("|".join(ASIDES))) or _is_title(system, tokens))
    named = tokens.start("(!comma !dash !cell !bracket !colon .)*") if titled else Run()
    title = Run(token for token in named if not token.has("symbol") or token.text.isascii())
    found = find(system, f"{tokens[len(named) :].text}\n{rest}" if title else text)
    if at := next((at + 1 for at, one in enumerate(found) if one.section == "name" and one.name != "heading"), 0):
        return found.pop(at - 1).text, found
    if not title and [one.section for one in found[:2]] == ["trait"] * 2:
        return found[1].text, found
    if not title and found and found[0].meaning.note == found[0].text and found[0].name != "heading":
        return found.pop(0).text.strip(" :"), found
    return title.text, found


def _sheets(system: SystemName, text: str) -> Iterator[tuple[int, int]]:
    """The first and the last line of each character's essential stats. One that comes again begins the next."""
    rules, seen, first, last = SYSTEMS[system], set[str](), 0, -1
    alone = {stat for stat in rules.sheet.stat_names() if suffice(rules, [stat])}
    for found in (one for one in find(system, text) if one.section != "others"):
        if not (stats := found.meaning.stats.keys() & (alone | rules.required_stats)) or (found.weak and seen):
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


def read_blocks(job: TextImport, text: str) -> bool:
    """False, with nothing read, if the text is not made of such blocks."""
    if len(text) > MAX_TEXT or len(lines := cleaned(text).split("\n")) > MAX_LINES:
        return False
    sheets = list(_sheets(job.system, "\n".join(lines)))
    found = (_name_line(job.system, lines, after, first) for (_, after), (first, _) in pairwise([(0, -1), *sheets]))
    starts = [start for start in found if start is not None] if len(sheets) > 1 else []
    starts = starts if len(starts) > 1 else [0]
    alone, texts = len(starts) == 1, ("\n".join(lines[start:end]) for start, end in pairwise([*starts, None]))
    blocks = [named_findings(job.system, one, alone=alone) for one in texts]
    if not all(name and any(one.meaning.rated for one in findings) for name, findings in blocks):
        return False
    job.contents.note_text("\n".join(lines[: starts[0]]))
    for start, (name, findings) in zip(starts, blocks, strict=True):
        with nullcontext() if alone else located("row", start + 1):
            job.add(name, findings, alone=alone)
    return True
