"""The pieces that a sheet is cut into, each with tags that say what it may be, and patterns over runs of them.

A pattern is a regular expression whose letters are tags: `rated colon? number` matches `STR: 4`. A `.` is any token,
`&tag` and `!tag` say what the next must or must not be, and `[…]` captures. A group keeps the first alternative that
fits, and no repetition goes past `FURTHEST`, so a match costs the same in any length of text.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, SupportsIndex, overload

from bot.parsing.fields import lexicon

FURTHEST = 24
# An `end` parts two entries. `lexing` says what the traits mean.
_KINDS = "word number signed damage ranges quoted bracket symbol plus colon arrow opening mismatch"
_ENDS = "end blank line comma stop cell dash slash"
_TRAITS = "figure hurts rates boxed square glued lower upper digits large"
_TAGS = (*lexicon.TAGS, *f"{_KINDS} {_ENDS} {_TRAITS}".split())
_WIDTH = len(_TAGS) + 1
_PIECE = re.compile(r"\(\?<?[=!]|([&!]?)([a-z][a-z-]*|\.)|[][(*+^]")
_SIGNS = {"(": "(?>", "[": "(", "]": ")", "*": f"{{0,{FURTHEST}}}", "+": f"{{1,{FURTHEST}}}", "^": "(?<=^>)"}


@lru_cache(4096)
def _shape(tags: frozenset[str]) -> str:
    """What a pattern sees of a token: a 1 for each tag that it has, then the mark that stands before each token."""
    return "".join("01"[tag in tags] for tag in _TAGS) + ">"


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    def translated(piece: re.Match[str]) -> str:
        if not piece[2]:
            return _SIGNS.get(piece[0], piece[0])
        at = _WIDTH - 1 if piece[2] == "." else _TAGS.index(piece[2])
        test = f".{{{at}}}[>1]"
        return f"(?{piece[1].replace('&', '=')}{test})" if piece[1] else f"(?:{test}.{{{_WIDTH - at - 1}}})"

    return re.compile(f">(?:{_PIECE.sub(translated, pattern)})", re.VERBOSE | re.DOTALL)


class Run(tuple["Token", ...]):
    """Where a pattern does not match, the run that it gives is empty."""

    @overload
    def __getitem__(self, at: SupportsIndex) -> "Token": ...
    @overload
    def __getitem__(self, at: slice) -> "Run": ...
    def __getitem__(self, at: Any) -> Any:
        return Run(super().__getitem__(at)) if isinstance(at, slice) else super().__getitem__(at)

    def __add__(self, other: Iterable[Any]) -> "Run":
        return Run((*self, *other))

    @property
    def _shapes(self) -> str:
        return ">" + "".join([_shape(token.tags) for token in self])

    @property
    def text(self) -> str:
        return " ".join("".join(token.gap + token.text for token in self).split())

    @property
    def key(self) -> str:
        return " ".join(token.key for token in self if token.key)

    @property
    def flat(self) -> "Run":
        """With what each bracket holds, between two commas, in its place."""
        return Run(one for token in self for one in ((COMMA, *token.inner.flat, COMMA) if token.inner else (token,)))

    def has(self, *tags: str) -> bool:
        return any(not token.tags.isdisjoint(tags) for token in self)

    def having(self, *tags: str) -> "Run":
        return Run(token for token in self if token.has(*tags))

    def without(self, *tags: str) -> "Run":
        return Run(token for token in self if not token.has(*tags))

    def fits(self, pattern: str) -> bool:
        return _compiled(pattern).fullmatch(self._shapes) is not None

    def start(self, pattern: str) -> "Run":
        return self._group(found, 0) if (found := _compiled(pattern).match(self._shapes)) else Run()

    def past(self, pattern: str) -> "Run":
        return self[len(self.start(pattern)) :]

    def find(self, pattern: str) -> "Run":
        """The first match, or what it captures."""
        found = _compiled(pattern).search(self._shapes)
        return self._group(found, found.lastindex or 0) if found else Run()

    def find_all(self, pattern: str) -> list["Run"]:
        return [self._group(found, 0) for found in self._matches(pattern)]

    def sub(self, pattern: str, rewritten: Callable[..., Iterable["Token"] | None]) -> "Run":
        """`rewritten` is given each match and what it captures, and returns its new tokens, or None to leave it."""
        kept, at = list[Token](), 0
        for found in self._matches(pattern):
            if (tokens := rewritten(*(self._group(found, one) for one in range(found.re.groups + 1)))) is not None:
                kept += (*self[at : found.start() // _WIDTH], *tokens)
                at = found.end() // _WIDTH
        return Run((*kept, *self[at:])) if at else self

    def _matches(self, pattern: str) -> Iterator[re.Match[str]]:
        shapes, at = self._shapes, 0
        while found := _compiled(pattern).search(shapes, at):
            yield found
            at = max(found.end() - 1, found.start() + 1)

    def _group(self, found: re.Match[str], number: int) -> "Run":
        return self[found.start(number) // _WIDTH : found.end(number) // _WIDTH]


@dataclass(frozen=True, slots=True, eq=False)
class Token:
    text: str
    tags: frozenset[str]
    # The space that was typed before it.
    gap: str = " "
    line: int = 0
    # As `Lexicon.key` gives it. A linking word has none.
    key: str = ""
    value: int | float = 0
    # What a bracket holds, or the words of a heading.
    inner: Run = field(default_factory=Run)

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


COMMA = Token(",", frozenset(("comma", "end")), "")
COLON = Token(":", frozenset(("colon",)), "")
