"""Cutting a sheet into entries and headings: at line ends, commas, semicolons, bullets, table cells and full stops."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.parsing.fields.lexicon import LONGEST_NAME, Lexicon, Section
from bot.parsing.reader.lexing import (
    FIGURES,
    SEPARATORS,
    Token,
    beginning,
    ending,
    key_of,
    tokens_of,
    with_model_numbers,
)
from bot.parsing.reader.tables import is_header, laid_out

# How far a name, or a table's header, may reach.
_WINDOW = 2 * LONGEST_NAME


@dataclass
class Entry:
    # The kind of separator before it, which is `blank` at the start and `heading` after a heading on its line.
    after: str
    tokens: list[Token] = field(default_factory=list)
    # What it heads, if it is a heading.
    heads: Section | None = None

    @property
    def opens_a_line(self) -> bool:
        return self.after in ("line", "blank")


def entries_of(lexicon: Lexicon, text: str) -> Iterator[Entry]:
    tokens = with_model_numbers(lexicon, laid_out(lexicon, tokens_of(lexicon, text)))
    entries = [entry for entry in _cut(lexicon, _without_headers(lexicon, tokens)) if entry.tokens]
    for entry, following in zip(entries, [*entries[1:], Entry("blank")], strict=False):
        yield from _headed(lexicon, entry, following)


def _without_headers(lexicon: Lexicon, tokens: list[Token]) -> Iterator[Token]:
    """`Weapon Damage Close Near Far` becomes one token, whose key is its first column's."""
    at, columns = 0, [lexicon.group(name) for name in ("column", "range", "damage", "corner")]
    while at < len(tokens):
        end = at
        while end < min(len(tokens), at + 3 * _WINDOW) and (
            any(tokens[end].key in one for one in columns)
            or (end > at and (tokens[end].kind in ("cell", "slash") or lexicon.is_a("column", tokens[end])))
        ):
            end += 1
        run = tokens[at:end]
        spread = any(one.kind == "cell" for one in run) or sum(one.kind == "word" for one in run) > 2
        if spread and is_header(lexicon, run) and not (end < len(tokens) and tokens[end].kind in (*FIGURES, "colon")):
            yield Token("header", "", key=key_of(run), line=run[0].line)
            at = end
        else:
            yield tokens[at]
            at += 1


def _cut(lexicon: Lexicon, stream: Iterator[Token]) -> Iterator[Entry]:
    tokens, entry, has_figure = list(stream), Entry("blank"), False
    for at, token in enumerate(tokens):
        if token.kind in ("header", "mismatch"):
            yield from (entry, Entry("line", [token]))
            entry, has_figure = Entry("heading" if token.kind == "header" else "stop"), False
        elif token.kind not in SEPARATORS:
            entry.tokens.append(token)
            has_figure |= token.kind in FIGURES
        elif not entry.tokens:
            # A comma at the end of a line carries its list on to the next.
            carried = entry.after == "comma" and token.kind == "line" and tokens[at - 1].text == ","
            if token.kind in ("line", "blank") and not carried and entry.after != "blank":
                entry.after = token.kind
        elif not _runs_on(lexicon, entry.tokens[-_WINDOW:], has_figure, token, tokens[at + 1 : at + _WINDOW]):
            yield entry
            entry, has_figure = Entry(token.kind), False
        elif token.kind == "slash" or (token.kind == "dash" and tokens[at + 1].kind == "number"):
            entry.tokens.append(token)
        else:
            tokens[at + 1].gap = " "
    yield entry


def _runs_on(lexicon: Lexicon, before: list[Token], has_figure: bool, separator: Token, after: list[Token]) -> bool:
    """Whether the separator only stands between a name and its figure, or is where a long line was wrapped."""
    if not after or separator.kind == "comma":
        lone = [one.kind for one in after[:1]] == ["number"] and all(one.kind in SEPARATORS for one in after[1:2])
        return lone and not has_figure and lexicon.holds("worn", key_of(before))
    if separator.kind == "slash" and (after[0].kind == "number" or not (has_figure or separator.gap)):
        return True
    if separator.kind == "stop" and separator.gap == after[0].gap == "" and after[0].kind == "word":
        return not has_figure
    if after[0].kind == "ranges" or (after[0].kind == "bracket" and separator.kind in ("line", "cell")):
        return separator.kind != "stop"
    if has_figure:
        return False
    alone = all(one.kind in ("line", "blank") for one in after[1:2])
    named = ending(before, lexicon.rated) is not None
    if after[0].kind in FIGURES:
        return (
            named
            or separator.kind in ("cell", "dash")
            or (separator.kind == "line" and (alone or after[0].kind == "damage"))
        )
    length = beginning([*before[-1:], *after], lexicon.literal)
    return separator.kind == "line" and length > 1 and not beginning(after, lexicon.rated) >= length - 1


def _headed(lexicon: Lexicon, entry: Entry, following: Entry) -> Iterator[Entry]:
    """The entry, parted at each heading that it holds."""
    tokens, after, start = entry.tokens, entry.after, 0
    if section := _whole_heading(lexicon, entry, following):
        yield Entry(after, tokens, section)
        return
    for at, token in enumerate(tokens):
        label = tokens[max(start, at - _WINDOW) : at] if token.kind == "colon" else []
        if found := _label(lexicon, label, tokens[at + 1 : at + 4]):
            begins = at - len(label) + found[0]
            if any(one.key or one.has_figure for one in tokens[start:begins]):
                yield Entry(after, tokens[start:begins])
                after, start = "stop", begins
            yield Entry(after, tokens[start : at + 1], found[1])
            after, start = "heading", at + 1
    if tokens[start:]:
        yield Entry(after, tokens[start:])


def _whole_heading(lexicon: Lexicon, entry: Entry, following: Entry) -> Section | None:
    """One with no colon: alone on its line, before a dash or in a cell, or a table's header."""
    tokens = entry.tokens
    if tokens[0].kind == "header":
        first = lexicon.headings.get(tokens[0].key.partition(" ")[0])
        armed = lexicon.holds("damage", tokens[0].key) or lexicon.holds("range", tokens[0].key)
        return "weapons" if armed and first != "spells" else first or "attributes"
    apart = (following.after in ("dash", "cell") and entry.after != "comma") or (
        entry.opens_a_line and following.opens_a_line
    )
    if not apart or len(tokens) > _WINDOW or any(token.kind in FIGURES for token in tokens):
        return None
    key, length = key_of(tokens), beginning(tokens, lexicon.headings)
    if lexicon.literal.get(key) == "armor":
        return "gear"
    joined = tokens[length:][:1] and (lexicon.is_a("and", tokens[length]) or tokens[length].kind == "slash")
    return lexicon.headings.get(key_of(tokens[:length]) if joined else key)


def _label(lexicon: Lexicon, label: list[Token], after: list[Token]) -> tuple[int, Section] | None:
    """Where a heading begins among the words before a colon. `Heavy Weapons: 4` and `Contacts: 3` hold none."""
    kinds = [token.kind for token in after]
    rated = kinds[:1] in (["number"], ["signed"]) and (
        kinds[1:2] != ["word"] or ending(label, lexicon.rated) is not None
    )
    if not label or rated:
        return None
    length = beginning(label, lexicon.headings)
    first = (
        lexicon.headings.get(key_of(label[:length]))
        if len(label) < 5 and beginning(label, lexicon.rated) <= length
        else None
    )
    if first == "others" or (first and label[length:][:1] and lexicon.is_a("and", label[length])):
        return 0, first
    if (start := ending(label, lexicon.headings)) is None:
        return None
    section, longer = lexicon.headings[key_of(label[start:])], ending(label, lexicon.rated)
    whole = len(label) <= 3 and section in ("weapons", "skills", "spells") and not any(one.has_figure for one in label)
    if whole and not lexicon.names_a_weapon(key_of(label[:start])):
        return (
            0
            if longer == 0
            or lexicon.consists_of(key_of(label[:start]), lexicon.group("hint"), lexicon.group("qualifier"))
            else start
        ), section
    return start, section
