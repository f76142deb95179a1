"""Cutting a sheet into entries and headings: at line ends, commas, semicolons, bullets, table cells and full stops."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from bot.parsing.fields.lexicon import Lexicon, Section
from bot.parsing.fields.stats import LONGEST_NAME
from bot.parsing.reader.lexing import WINDOW, beginning, ending, ends_with, tokens_of, with_model_numbers
from bot.parsing.reader.tables import COLUMNS, is_header, laid_out
from bot.parsing.reader.tokens import FIGURES, SEPARATORS, Token, has_figure, has_kind, key_of, kinds_of, rates

LONGEST_ABBREVIATION = 6
# With more than this, each of one line, a text is only double-spaced.
MOST_PARAGRAPHS = 10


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
    tokens = tokens_of(lexicon, text)
    if not has_kind(tokens, "line") and kinds_of(tokens).count("blank") > MOST_PARAGRAPHS:
        tokens = [replace(one, kind="line") if one.kind == "blank" else one for one in tokens]
    tokens = with_model_numbers(lexicon, laid_out(lexicon, tokens))
    entries = [entry for entry in _cut(lexicon, [*_without_headers(lexicon, tokens)]) if entry.tokens]
    for entry, following in zip(entries, [*entries[1:], Entry("blank")], strict=False):
        yield from _headed(lexicon, entry, following)


def _without_headers(lexicon: Lexicon, tokens: list[Token]) -> Iterator[Token]:
    """`Weapon Damage Close Near Far` becomes one token, whose key is its first column's."""
    at, titles = 0, lexicon.group(*COLUMNS)
    while at < len(tokens):
        ahead = tokens[at : at + 3 * WINDOW] if tokens[at].key in titles else []
        run = [*takewhile(lambda t: t.key in titles or t.kind in ("cell", "slash") or lexicon.is_a("column", t), ahead)]
        spread = has_kind(run, "cell") or kinds_of(run).count("word") > 2
        valued = has_kind(tokens[at + len(run) : at + len(run) + 1], *FIGURES, "colon")
        header = spread and is_header(lexicon, run) and not valued
        yield Token("header", "", key=key_of(run), line=run[0].line) if header else tokens[at]
        at += len(run) if header else 1


def _cut(lexicon: Lexicon, tokens: list[Token]) -> Iterator[Entry]:
    # Whether this entry has a figure yet, and whether it goes on a list of things that had theirs.
    entry, has_figure, listed = Entry("blank"), False, False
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
        else:
            before, after = entry.tokens[-WINDOW:], tokens[at + 1 : at + WINDOW]
            unfinished = after and not has_figure and _goes_on(lexicon, before, token, after, listed=listed)
            wrapped = after and token.kind == "line" and _straddles(lexicon, before, after)
            if not (unfinished or wrapped or (after and _comments(lexicon, before, token.kind, after[0]))):
                yield entry
                listed = token.kind == "comma" and (has_figure or before[-1].has_figure)
                entry, has_figure = Entry(token.kind), False
            elif token.kind == "slash" or (token.kind == "dash" and after[0].kind == "number"):
                entry.tokens.append(token)
            else:
                after[0].gap = " "
    yield entry


def _comments(lexicon: Lexicon, before: list[Token], separator: str, following: Token) -> bool:
    """Whether what follows can only belong to the entry before it, as a specialisation or a weapon's ranges."""
    last = before[-1]
    if following.key in lexicon.group("specialization"):
        return separator in ("comma", "dash", "line") and last.kind in ("number", "bracket")
    if following.kind == "bracket":
        return separator in ("line", "cell")
    if following.kind in FIGURES and last.key in lexicon.group("damage"):
        return separator != "comma" and (following.kind == "damage" or not has_kind(before[-2:], *FIGURES))
    if following.kind == "ranges":
        return separator not in ("stop", "comma")
    return (separator, following.kind) == ("slash", "number")


def _goes_on(lexicon: Lexicon, before: list[Token], separator: Token, after: list[Token], *, listed: bool) -> bool:
    """Whether words that have no figure yet go on: to their figure, past an abbreviation's dot, or on the next line."""
    # The `is` of `is 4`, or the `rating` of `rating 9`, changes nothing.
    after = after[kinds_of(after[:2]) == ["word", "number"] and after[0].text.islower() and not after[0].key :]
    kind, following, last = separator.kind, after[0], before[-1]
    if following.kind in FIGURES:
        # `Firearms:` may head `2 Colts`.
        counts = kind == "line" and last.kind == "colon" and lexicon.names_a_weapon(key_of(after[1:2]))
        named = ends_with(before, lexicon.rated) and not counts
        alone = not key_of(after[1:2]) and not has_kind((t for t in after[1:3] if t.line == following.line), *FIGURES)
        if kind == "stop":
            return named or (alone and len(last.text) <= LONGEST_ABBREVIATION)
        if kind == "comma":
            return alone and (named or lexicon.holds("worn", key_of(before)))
        return named or kind in ("cell", "dash") or (kind == "line" and (alone or following.kind == "damage"))
    if kind == "stop":
        begun = (name.partition(" ")[0] for name in lexicon.literal if len(before) == 1 and following.text.islower())
        short = len(last.text) == 1 or any(word != last.key and word.startswith(last.key) for word in begun)
        return following.kind == "word" and (short or not following.gap)
    if kind == "line":
        return _is_wrapped(lexicon, before, after, listed=listed)
    return kind == "slash" and not separator.gap and last.key not in lexicon.attributes


def _straddles(lexicon: Lexicon, before: list[Token], after: list[Token]) -> bool:
    """Whether a line ends within one of the game's names, or between a name and its figure: `4 en`, `2+L`."""
    pooled = [one.word for one in after[1:2]] == ["+"] and after[0].has_figure and ends_with(before, lexicon.literal)
    if pooled or (before[-1].text.islower() and lexicon.is_a("of", before[-1])):
        return True
    tails = (before[-length:] for length in (1, 2) if before[-length:][0].key)
    return any(beginning(tail + after, lexicon.literal) - len(tail) > beginning(after, lexicon.rated) for tail in tails)


def _is_wrapped(lexicon: Lexicon, before: list[Token], after: list[Token], *, listed: bool) -> bool:
    """A line that ends with a link, or within an item of a list: `Athletics 4, Combat`."""
    last, name = before[-1], [*takewhile(lambda token: token.kind == "word", after)]
    if last.kind == "word" and last.text.islower() and not last.key:
        return True
    rated = bool(name) and has_figure(after[len(name) :][:1])
    known = lexicon.names_a_weapon(last.key) or key_of(name) in lexicon.literal
    return listed and len(before) == 1 and last.text.istitle() and rated and not known


def _headed(lexicon: Lexicon, entry: Entry, following: Entry) -> Iterator[Entry]:
    """The entry, parted at each heading that it holds."""
    tokens, after, start = entry.tokens, entry.after, 0
    if section := _whole_heading(lexicon, entry, following):
        yield Entry(after, tokens, section)
        return
    for at, token in enumerate(tokens):
        label = tokens[max(start, at - WINDOW) : at] if token.kind == "colon" else []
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
    alone = entry.opens_a_line and following.opens_a_line
    apart = alone or (following.after in ("dash", "cell") and entry.after != "comma")
    if not apart or len(tokens) > WINDOW or has_kind(tokens, *FIGURES) or rates(tokens, ()):
        return None
    key, length = key_of(tokens), beginning(tokens, lexicon.headings)
    if lexicon.literal.get(key) == "armor":
        return None if has_figure(tokens) else "gear"
    joined = tokens[length:][:1] and (lexicon.is_a("and", tokens[length]) or tokens[length].kind == "slash")
    return lexicon.headings.get(key_of(tokens[:length]) if joined else key)


def _label(lexicon: Lexicon, before: list[Token], after: list[Token]) -> tuple[int, Section] | None:
    """Where a heading begins among the tokens before a colon. `Heavy Weapons: 4` and `Contacts: 3` hold none."""
    # The figure of `Weapons (2 free):` rates nothing.
    rating = rates(before[-1:], lexicon.rated) or (has_figure(before[-1:]) and ends_with(before, lexicon.rated))
    ends = (at + 1 for at, one in enumerate(before) if one.kind in FIGURES or (one.inner and before[at + 1 :]))
    own = len(before) if rating else max(ends, default=0)
    label, kinds = before[own:], kinds_of(after)
    modifiers = "hint", "qualifier", "vague", "decisive", "weapons"
    special = key_of(label) in lexicon.literal and kinds[1:2] == ["number"] and after[0].key in lexicon.stats
    armed = key_of(label) and lexicon.names_a_weapon(key_of(after)) and not special
    if armed and lexicon.consists_of(key_of(label), *modifiers):
        # `Melee: knife`, `Main weapon: Colt`, though not `Close Combat: Blades 3`.
        return own, "weapons"
    rated = ending(label, lexicon.rated)
    if not before or (kinds[:1] in (["number"], ["signed"]) and (kinds[1:2] != ["word"] or rated is not None)):
        return None
    # `Drone 2:` and `Gear and contacts:` are known by their first word.
    length = beginning(before, lexicon.headings)
    if length and len(before) < LONGEST_NAME and beginning(before, lexicon.rated) <= length:
        first = lexicon.headings[key_of(before[:length])]
        if first == "others" or lexicon.has_word(before[length : length + 1], "and"):
            return 0, first
    if (start := ending(label, lexicon.headings)) is None:
        return None
    whole = rated == 0 or lexicon.consists_of(key_of(label[:start]), *modifiers[:2])
    return own + start * (not whole), lexicon.headings[key_of(label[start:])]
