"""Undoing what a PDF, a wiki or a chat did to a stat block: markup, wrapped lines and tables."""

import re
from itertools import pairwise

from bot.parsing.fields.stats import is_flag
from bot.parsing.reader.layouts import short_names
from bot.parsing.tokens import QUOTED, Cursor, split_list, tidy
from bot.parsing.words import phrase, plain
from bot.rules.settings import SystemName

RULE = re.compile(r"(?=.*-)[\s|:+=-]*")
_MARKUP = re.compile(
    rf"(?P<kept>{QUOTED.pattern})|^ *(?:'''\w*$|(?:(?:#{{1,6}}|-#|>+|[*•▪‣]|-(?= +[^\s0-9])) +)+)"
    r"|\*\*|(?<!\w)__|__(?!\w)|'''|\\(?=[^\w\s])",
    re.MULTILINE,
)
_NUMBERS = re.compile(r"[\s|,;.0-9-]*")


def without_markup(text: str) -> str:
    # Tabs part the cells of a table.
    text = tidy(text).replace("\t", " | " if "\n" in text.strip() else " ")
    text, kept, position = re.sub(r"\n ?\n\s+", "\n\n", re.sub(r"[^\S\n]+", " ", text)), [], 0
    for found in _MARKUP.finditer(plain(text)):
        if not found["kept"]:
            kept.append(text[position : found.start()])
            position = found.end()
    text = "".join((*kept, text[position:]))
    return re.sub(r"`([^`\n]+)`", r"\1", text)


def _only_names(system: SystemName, line: str) -> bool:
    cursor, gap = Cursor(line), re.compile(r"[\s|,;:/]*")
    while cursor.take(gap) and not cursor.done:
        if not (stat := cursor.take_word(short_names(system))) or is_flag(system, stat):
            return False
    return bool(line.strip())


def _only_numbers(line: str) -> bool:
    return bool(line.strip()) and _NUMBERS.fullmatch(plain(line)) is not None


def _cells(line: str) -> list[str]:
    if "|" not in line:
        return re.findall(r"\S+(?: \([^()]*\))?", line)
    return [cell.strip() for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]


def _columns(system: SystemName, header: str, values: str) -> list[str] | None:
    """A table's two rows, as one line for each column, so that an unknown column costs only itself."""
    names, cells = _cells(header), _cells(values)
    known = [cell for name, cell in zip(names, cells, strict=False) if phrase(name) in short_names(system)]
    if len(names) != len(cells) or re.search("[0-9]", header) or sum(cell[:1].isdigit() for cell in known) < 2:
        return None
    # In `F A V L C C`, Charisme comes before Chance.
    names[1:] = ["edge" if phrase(one) == phrase(other) == "c" else other for one, other in pairwise(names)]
    return [f"{name}: {cell}" for name, cell in zip(names, cells, strict=True) if plain(cell).strip("-")]


def _runs_on(system: SystemName, line: str, following: str) -> str | None:
    """What joins a line to the next, if it was cut in the middle of an entry."""
    if not line or not following or len(line) > 2000:
        return None
    if line.count("(") > line.count(")") and following.count(")") > following.count("("):
        return f"{line} {following}"
    tail = (split_list(line, ",;·:") or [""])[-1]
    for joined, start in (
        (f"{tail.removesuffix('-')}{following}", line.removesuffix("-")),
        (f"{tail} {following}", f"{line} "),
    ):
        cursor = Cursor(joined)
        if start != line and cursor.take_word(short_names(system)) and cursor.at > len(tail):
            return start + following
    if (
        following[0].isdigit()
        and _only_names(system, tail)
        and _only_names(system, tail.split()[0] if "|" in tail else tail)
    ):
        return f"{line} {following}"
    return None


def logical_lines(system: SystemName, text: str) -> list[str]:
    """Each holds whole entries. Blank lines are kept, as they end a section."""
    lines = [line.strip() for line in text.split("\n") if not RULE.fullmatch(plain(line)) or len(line.strip()) == 1]
    result, index = list[str](), 0
    while index < len(lines):
        names_end = numbers_end = next(
            (at for at in range(index, len(lines)) if not _only_names(system, lines[at])), len(lines)
        )
        while index < names_end <= numbers_end < len(lines) and (
            _only_numbers(lines[numbers_end]) or not lines[numbers_end]
        ):
            numbers_end += 1
        if columns := _columns(system, lines[index], lines[index + 1] if index + 1 < len(lines) else ""):
            result, index = result + columns, index + 2
        elif names_end > index and any(lines[names_end:numbers_end]):
            result, index = [*result, " ".join(lines[index:numbers_end]).strip()], numbers_end
        elif names_end > index + 1:
            result, index = result + lines[index:names_end], names_end
        else:
            joined = _runs_on(system, result[-1], lines[index]) if result else None
            result[len(result) - bool(joined) :] = [joined or lines[index]]
            index += 1
    return result
