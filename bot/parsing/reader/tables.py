"""Figures that stand away from their names: a row of names over a row of numbers, a table's cells, initials."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import chain, cycle, pairwise, takewhile
from typing import NamedTuple

from bot.parsing.fields.lexicon import Lexicon
from bot.parsing.fields.stats import LONGEST_NAME
from bot.parsing.reader.lexing import ending, joined
from bot.parsing.reader.tokens import (
    FIGURES,
    SEPARATORS,
    Token,
    has_figure,
    has_kind,
    key_of,
    kinds_of,
    split_at,
    text_of,
)

LONGEST_ROW = 20
# So many initials together are attributes, where one alone may be anything.
SHORTEST_RUN = 3
# The groups of words that head a table's columns.
COLUMNS = ("column", "range", "damage", "corner")
_LINES = ("line", "blank")

Cell = list[Token]


class _Name(NamedTuple):
    start: int
    tokens: list[Token]
    known: bool


def laid_out(lexicon: Lexicon, tokens: list[Token]) -> list[Token]:
    """The same tokens, with each figure after its name."""
    for step in (_unbracketed, _with_tables, _with_branches, _with_rows, _with_initials):
        tokens = step(lexicon, tokens)
    return tokens


def _with_branches(lexicon: Lexicon, tokens: list[Token]) -> list[Token]:
    """`Piloting (Ground/Other) 3` is two skills, and so is `Piloting (Ground 3, Other 2)`."""
    kept = list[Token]()
    for token in tokens:
        parts = joined(lexicon, [replace(one, line=token.line) for one in token.inner])
        shared = kept[-1:] if has_kind(kept[-1:], "number") else []
        name = kept[-1 - len(shared) :][:1]
        skills = {lexicon.stats.get(key_of([*name, *part])) for part in parts}
        if key_of(name) and len(skills) > 1 and skills <= lexicon.skills and not (shared and token.has_figure):
            kept[-1 - len(shared) :] = [one for part in parts for one in _pair(name, part + shared)][:-1]
        else:
            kept.append(token)
    return kept


def _unbracketed(lexicon: Lexicon, tokens: list[Token]) -> list[Token]:
    """If a text has attributes nowhere else, those in brackets are the character's: `Ganger (STR 4, WIL 3)`."""
    bracketed = {stat for token in tokens for stat in _essentials(lexicon, token.inner)}
    if _essentials(lexicon, tokens) or bracketed != lexicon.rules.required_stats:
        return tokens
    kept, stop = list[Token](), Token("stop", ".")
    for token in tokens:
        rated = has_kind(token.inner[1:3], "number") and token.inner[0].key in lexicon.stats
        opened = rated or (token.word[:1] == "[" and token.has_figure)
        kept += [stop, *(replace(one, line=token.line) for one in token.inner), stop] if opened else [token]
    return kept


def _essentials(lexicon: Lexicon, tokens: list[Token]) -> set[str]:
    rated = (one.key for at, one in enumerate(tokens) if has_kind(tokens[at + 1 : at + 3], "number"))
    return {lexicon.stats.get(key, "") for key in rated} & lexicon.rules.required_stats


def _pair(name: list[Token], cell: Cell) -> list[Token]:
    """A dash stands for a stat that is lacking."""
    first, *rest = (replace(token, line=cell[0].line) for token in name)
    pair = [replace(first, gap=" "), *rest, replace(cell[0], gap=" "), *cell[1:], Token("comma", ",", "")]
    return [] if cell[0].kind == "dash" else pair


def _lines(lexicon: Lexicon, tokens: list[Token]) -> list[list[Token]]:
    """Each with the break before it. Where a printed sheet has each figure above its name, the two are swapped."""
    breaks = [0, *(at for at, token in enumerate(tokens) if at and token.kind in _LINES), None]
    lines = [tokens[start:end] for start, end in pairwise(breaks)]
    shape = "".join(_shape(lexicon, [one for one in line if one.kind not in _LINES]) for line in lines)
    for run in re.finditer("(?<![9n])(?:9n){3,}+(?!9)", shape):
        for at in range(run.start(), run.end(), 2):
            lines[at : at + 2] = lines[at][:-1], [*lines[at + 1], replace(lines[at][-1], gap=" ")]
    return [*filter(None, lines)]


def _shape(lexicon: Lexicon, line: list[Token]) -> str:
    """`9` for a number alone or after a heading, and `n` for a stat's name alone."""
    if kinds_of(line[-1:]) == ["number"] and not has_figure(line[:-1]):
        return "9" if key_of(line) in ("", *lexicon.group("attributes")) else "-"
    return "n" if _is_stat(lexicon, line) and not has_figure(line) else "-"


def _with_tables(lexicon: Lexicon, tokens: list[Token]) -> list[Token]:
    """Tables whose cells are parted by bars or tabs."""
    kept, above, header = list[Token](), list[Cell](), list[Cell]()
    for line in _lines(lexicon, tokens):
        start = line[:1] if line[0].kind in _LINES else []
        cells = split_at(line[len(start) :], ("cell",))
        known = [cell[0] for name, cell in zip(above, cells, strict=False) if _is_stat(lexicon, name)]
        if len(cells) == len(above) and kinds_of(known).count("number") > 1 and not any(map(has_figure, above)):
            while kept and kept[-1].kind not in _LINES:
                kept.pop()
            for name, cell in zip(_spelt_out(lexicon, above), cells, strict=True):
                kept += _pair([*name, Token("colon", ":", "")], cell)
            header, cells = [], []
        elif header and len(cells) > 1 and line[0].kind != "blank":
            kept += [*start, *_row(lexicon, header, cells)]
        else:
            kept += line
            header = cells if _heads_a_list(lexicon, cells) else []
        above = cells
    return kept


def _heads_a_list(lexicon: Lexicon, cells: list[Cell]) -> bool:
    """`Skill | Attribute | Rating`. With a heading twice, it is two lists side by side."""
    keys = [key_of(cell) or text_of(cell) for cell in cells]
    return len(set(keys)) == len(keys) > 1 and is_header(lexicon, [*chain(*cells)])


def is_header(lexicon: Lexicon, tokens: list[Token]) -> bool:
    """Whether these are only the names of a table's columns."""
    words = [token for token in tokens if token.kind == "word"]
    plain = len(words) > 1 and not has_kind(tokens, *FIGURES, "colon", "comma")
    return plain and key_of(words) not in lexicon.rated and lexicon.consists_of(key_of(words), *COLUMNS)


def _row_end(lexicon: Lexicon, header: list[Cell], cells: list[Cell]) -> int:
    """Where another list starts beside it. Only a skill's or a weapon's row has words among its figures."""
    first = lexicon.stats.get(key_of(cells[0]))
    plain = len(cells) > len(header) or (first and first not in lexicon.skills and not has_kind(cells[1], "damage"))
    for at, (cell, after) in enumerate(pairwise([*cells[1:], []]), 1):
        stat = lexicon.literal.get(key_of(cell), first)
        passed = plain and first and lexicon.stats.get(key_of(cell), first) != first
        rated = passed or (has_figure(cells[at - 1]) and at > 1 and has_figure(cell + after))
        linked = stat in lexicon.attributes.values() and lexicon.holds("derived", key_of(chain(*header[at + 1 :])))
        armed = first and has_kind(cell + after, "damage") and cells[1][0].kind == "number"
        if rated and cell[0].kind == "word" and (plain or armed or not (stat == first or linked)):
            return at
    return len(cells)


def _row(lexicon: Lexicon, header: list[Cell], cells: list[Cell]) -> list[Token]:
    """Its first cell, its rating or its damage, and then each other cell in brackets."""
    name, *rest = cells[: (end := _row_end(lexicon, header, cells))]
    whole = has_kind(name[1:], *FIGURES) and not any(cell[0].kind == "damage" for cell in rest)
    beside = [token for cell in cells[1 if whole else end :] for token in (Token("cell", "|"), *cell)]
    if whole:
        return name + beside
    preferred = lexicon.group("damage", *["total"] * lexicon.syntax.any_score)
    figures = [(title, cell) for title, cell in zip(cycle(header[1:]), rest) if cell[0].kind in FIGURES]
    figures.sort(key=lambda one: not lexicon.has_word(one[0], "level"))
    figures.sort(key=lambda one: (key_of(one[0]) not in preferred, lexicon.holds("derived", key_of(one[0]))))
    title, value = min(figures, key=lambda one: one[1][0].kind != "damage", default=([], []))
    if lexicon.stats.get(key_of(name)) in lexicon.rules.skills and kinds_of(value[:1]) == ["number"]:
        if shifted := len(cells) < len(header) and len(figures) + lexicon.holds("pool", key_of(chain(*header))) > 1:
            # An empty cell has moved the others from under their titles. A rating is likeliest the lowest figure.
            value = min((cell for _, cell in figures), key=lambda cell: (cell[0].kind, cell[0].text.zfill(9)))
        value += [Token("word", "dice", key="dice")] * (shifted or lexicon.holds("pool", key_of(title)))
    elif kinds_of(value) == ["number"] and key_of(title) not in preferred:
        # A second figure may be a cost or a limit: with its column's name, it is asked about.
        rest = [cell if cell is value else cell + one * has_figure(cell) for one, cell in zip(cycle(header[1:]), rest)]
    others = (cell for cell in rest if cell is not value and cell[0].kind != "dash")
    return [*name, *value, *(Token("bracket", f"({text_of(cell)})", inner=cell) for cell in others), *beside]


def _with_rows(lexicon: Lexicon, tokens: list[Token]) -> list[Token]:
    """`STR AGI WIL 5 4 1`, whatever parts them, on one line or on many."""
    kept, at = list[Token](), 0
    while at < len(tokens):
        cells = list(_numbers(tokens, at, lexicon.group("measure"))) if tokens[at].kind == "number" else []
        several = kinds_of(cell[0] for cell, _ in cells).count("number") > 1
        names = list(_names_before(lexicon, kept))[::-1] if several else []
        first_line = [one for one in cells if one[0][0].line == tokens[at].line]
        for row in (first_line, cells) if names else ():
            ways = (row, [one for one in row if one[0][0].kind != "dash"])
            if found := next((one for one in ways if _fit(lexicon, names, len(one))), None):
                names = names[-len(found) :]
                kept[names[0].start :] = [Token("stop", "", "")]
                for name, (cell, _) in zip(_spelt_out(lexicon, [one.tokens for one in names]), found, strict=True):
                    kept += _pair(name, cell)
                at = row[-1][1]
                break
        else:
            end = cells[-1][1] if cells else at + 1
            kept += tokens[at:end]
            known = [*takewhile(lambda one: one.known, reversed(names))][::-1]
            if sum(_is_attribute(lexicon, one.tokens) for one in known) > 1:
                row_text = text_of(kept[known[0].start :])
                kept[known[0].start :] = [Token("mismatch", row_text, key=str(len(known)), line=tokens[at].line)]
            at = end
    return kept


def _numbers(tokens: list[Token], at: int, measures: Container[str]) -> Iterator[tuple[Cell, int]]:
    """Each number of a run, with its bracket, and where it ends. A dash may stand for a stat that is lacking."""
    while at < len(tokens) and tokens[at].kind in ("number", *SEPARATORS):
        start, at = at, at + 1
        following = [one.key if one.kind == "word" else one.kind for one in tokens[at : at + 3]]
        # `25 nuyen` is no cell, though the last one may come just before `Karma 5`.
        if tokens[start].kind == "number" and following[:1] and following[0] in measures and "number" not in following:
            return
        if tokens[start].kind == "number" and at < len(tokens) and tokens[at].inner and tokens[at].has_figure:
            at += 1
        elif tokens[start].kind == "number" and [one.text for one in tokens[at : at + 2]][:-1] == ["+"]:
            at += 2
        if tokens[start].kind in ("number", "dash"):
            yield tokens[start:at], at


def _names_before(lexicon: Lexicon, tokens: list[Token]) -> Iterator[_Name]:
    """From the last to the first. Any other word counts as a name that the game lacks."""
    end = len(tokens)
    for _ in range(4 * LONGEST_ROW):
        if not end or tokens[end - 1].kind not in ("word", "colon", "symbol", *SEPARATORS):
            return
        if tokens[end - 1].kind != "word":
            end -= 1
            continue
        window = tokens[max(0, end - LONGEST_NAME) : end]
        found = None if len(window[-1].text) == 1 else ending(window, lexicon.rated)
        name = window[-1 if found is None else found :]
        end -= len(name)
        yield _Name(end, name, _is_stat(lexicon, name))


def _is_stat(lexicon: Lexicon, name: list[Token]) -> bool:
    rated = key_of(name) in lexicon.rated and lexicon.stats.get(key_of(name)) not in lexicon.flags
    return rated or text_of(name).lower() in lexicon.initials


def _is_attribute(lexicon: Lexicon, name: list[Token]) -> bool:
    return key_of(name) in lexicon.attributes or text_of(name).lower() in lexicon.initials


def _fit(lexicon: Lexicon, names: list[_Name], count: int) -> bool:
    """Whether the last names go with that many numbers. Two are easily a chance, unless both are literal."""
    row, before = names[-count:], [one.tokens for one in names[-count - 1 : -count]]
    if not 1 < count <= len(names) or any(_is_attribute(lexicon, one) and len(one[0].text) > 1 for one in before):
        return False
    if count < SHORTEST_RUN:
        # In `Firearms AGI 4 9`, both figures are the skill's.
        linked = [_is_attribute(lexicon, one.tokens) for one in row] == [False, True]
        return all(key_of(one.tokens) in lexicon.literal and one.known for one in row) and not linked
    return 2 * sum(one.known for one in row) >= count


def _spelt_out(lexicon: Lexicon, names: list[list[Token]]) -> Iterator[list[Token]]:
    """With each initial keyed as its stat. In `F A V L C C`, Charisme comes before Chance."""
    taken = {lexicon.stats.get(key_of(name)) for name in names}
    for name in names:
        stat = next((one for one in lexicon.initials.get(text_of(name).lower(), ()) if one not in taken), None)
        if stat and key_of(name) not in lexicon.stats:
            taken.add(stat)
            name = [replace(name[0], key=lexicon.key(stat))]
        yield name


def _with_initials(lexicon: Lexicon, tokens: list[Token]) -> list[Token]:
    """`S4 A5 W3`."""
    runs: list[list[int]] = [[]]
    for at, token in enumerate(tokens):
        rated = [one.kind for one in tokens[at : at + 3] if one.kind != "colon"][:2] == ["word", "number"]
        if rated and (len(token.text) == 1 or token.word in lexicon.initials or token.key in lexicon.stats):
            runs[-1].append(at)
        elif token.kind not in ("number", "colon", "bracket", *SEPARATORS) and runs[-1]:
            runs.append([])
    for run in runs:
        names = [[tokens[at]] for at in run]
        if sum(_is_attribute(lexicon, name) for name in names) >= SHORTEST_RUN:
            for at, name in zip(run, _spelt_out(lexicon, names), strict=True):
                tokens[at] = name[0]
    return tokens
