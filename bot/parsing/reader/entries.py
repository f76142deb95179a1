"""Cutting a sheet into entries and headings: at line ends, commas, semicolons, bullets, table cells and full stops."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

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
LONGEST_ABBREVIATION = 6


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
    # Whether this entry has a figure yet, and whether the one before had.
    tokens, entry, has_figure, rated = list(stream), Entry("blank"), False, False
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
        elif (
            token.kind == "line"
            and rated
            and not has_figure
            and _is_cut_short(lexicon, entry, tokens[at + 1 : at + _WINDOW])
        ):
            tokens[at + 1].gap = " "
        elif not _runs_on(lexicon, entry.tokens[-_WINDOW:], has_figure, token, tokens[at + 1 : at + _WINDOW]):
            rated = has_figure or entry.tokens[-1].has_figure
            yield entry
            entry, has_figure = Entry(token.kind), False
        elif token.kind == "slash" or (token.kind == "dash" and tokens[at + 1].kind == "number"):
            entry.tokens.append(token)
        else:
            tokens[at + 1].gap = " "
    yield entry


def _is_cut_short(lexicon: Lexicon, entry: Entry, after: list[Token]) -> bool:
    """A list of figures that was wrapped in the middle of a name: `Athletics 4, Combat` and then `Driving 4`."""
    name = [*takewhile(lambda token: token.kind == "word", after)]
    if entry.after != "comma" or len(entry.tokens) > 1 or not name or not after[len(name) :]:
        return False
    known = lexicon.names_a_weapon(entry.tokens[0].key) or key_of(name) in lexicon.literal
    return entry.tokens[0].text.istitle() and after[len(name)].has_figure and not known


def _runs_on(lexicon: Lexicon, before: list[Token], has_figure: bool, separator: Token, after: list[Token]) -> bool:
    """Whether the separator only stands between a name and what is said of it, or is where a line was wrapped."""
    if not after:
        return False
    kind, following, named = separator.kind, after[0], ending(before, lexicon.rated) is not None
    if following.key in lexicon.group("specialization") and has_figure and kind in ("comma", "dash"):
        return True
    if following.kind in FIGURES and before[-1].key in lexicon.group("damage") and kind != "comma":
        return True
    if following.kind == "ranges" or (following.kind == "bracket" and kind in ("line", "cell")):
        return kind not in ("stop", "comma")
    if kind == "slash" and (following.kind == "number" or not (has_figure or separator.gap)):
        return True
    if has_figure:
        return False
    if following.kind in FIGURES:
        alone = not key_of(after[1:2]) and all(
            one.kind not in FIGURES for one in after[1:3] if one.line == following.line
        )
        if kind in ("comma", "stop"):
            abbreviated = kind == "stop" and len(before[-1].text) <= LONGEST_ABBREVIATION
            return (named and kind == "stop") or (
                alone and (named or abbreviated or lexicon.holds("worn", key_of(before)))
            )
        return named or kind in ("cell", "dash") or (kind == "line" and (alone or following.kind == "damage"))
    if kind == "stop":
        short = (
            len(before) == 1
            and following.text.islower()
            and any(
                name.startswith(before[0].key) and name.partition(" ")[0] != before[0].key for name in lexicon.literal
            )
        )
        return following.kind == "word" and (short or not following.gap or len(before[-1].text) == 1)
    length = beginning([*before[-1:], *after], lexicon.literal)
    cut_short = (before[-1].kind == "word" and before[-1].text.islower() and not before[-1].key) or (
        length > 1 and beginning(after, lexicon.rated) < length - 1
    )
    return kind == "line" and cut_short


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


def _label(lexicon: Lexicon, before: list[Token], after: list[Token]) -> tuple[int, Section] | None:
    """Where a heading begins among the tokens before a colon. `Heavy Weapons: 4` and `Contacts: 3` hold none."""
    own = max(
        (at + 1 for at, token in enumerate(before) if token.has_figure or (token.inner and before[at + 1 :])), default=0
    )
    label, kinds = before[own:], [token.kind for token in after]
    modifiers = [lexicon.group(name) for name in ("hint", "qualifier", "vague", "decisive", "weapons")]
    if key_of(label) and lexicon.names_a_weapon(key_of(after)) and lexicon.consists_of(key_of(label), *modifiers):
        # `Melee: knife`, `Main weapon: Colt`.
        return own, "weapons"
    rated = ending(label, lexicon.rated)
    if not before or (kinds[:1] in (["number"], ["signed"]) and (kinds[1:2] != ["word"] or rated is not None)):
        return None
    # `Drone 2:` and `Gear and contacts:` are known by their first word.
    length = beginning(before, lexicon.headings)
    if length and len(before) < LONGEST_NAME and beginning(before, lexicon.rated) <= length:
        first = lexicon.headings[key_of(before[:length])]
        if first == "others" or any(lexicon.is_a("and", one) for one in before[length : length + 1]):
            return 0, first
    if (start := ending(label, lexicon.headings)) is None:
        return None
    whole = rated == 0 or lexicon.consists_of(key_of(label[:start]), *modifiers[:2])
    return own + start * (not whole), lexicon.headings[key_of(label[start:])]
