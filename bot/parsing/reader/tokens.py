"""The pieces that a sheet is cut into: words, figures, brackets and separators."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from bot.parsing.words import plain
from bot.rules.folding import fold

FIGURES = ("number", "signed", "damage", "ranges")
# A `line` ends a line, and a `blank` a paragraph. A `stop` is a full stop, and a `cell` ends one of a table.
SEPARATORS = ("blank", "line", "comma", "stop", "cell", "dash", "slash")


@dataclass(slots=True)
class Token:
    kind: str
    text: str
    # The space that was typed before it.
    gap: str = " "
    # As `Lexicon.key` gives it. Only words have one, and no linking word does.
    key: str = ""
    # What a bracket holds.
    inner: list["Token"] = field(default_factory=list)
    line: int = 0
    # Its text, without case or accents.
    word: str = field(init=False)

    def __post_init__(self) -> None:
        self.word = fold(plain(self.text))

    @property
    def has_figure(self) -> bool:
        return self.kind in FIGURES or has_figure(self.inner)


def has_figure(tokens: Iterable[Token]) -> bool:
    """In brackets or not."""
    return any(token.has_figure for token in tokens)


def rates(tokens: Iterable[Token], names: Container[str]) -> bool:
    """Whether their brackets hold a damage, or a figure and one of these names."""
    inner = flattened(one for one in tokens if one.inner)
    return has_kind(inner, "damage") or (has_figure(inner) and any(one.key in names for one in inner))


def has_kind(tokens: Iterable[Token], *kinds: str) -> bool:
    return any(token.kind in kinds for token in tokens)


def kinds_of(tokens: Iterable[Token]) -> list[str]:
    return [token.kind for token in tokens]


def key_of(tokens: Iterable[Token]) -> str:
    return " ".join(token.key for token in tokens if token.key)


def text_of(tokens: Iterable[Token]) -> str:
    return " ".join("".join(token.gap + token.text for token in tokens).split())


def flattened(tokens: Iterable[Token]) -> list[Token]:
    """With what each bracket holds, between two commas, in its place."""
    comma = Token("comma", ",", "")
    return [one for token in tokens for one in ((comma, *flattened(token.inner), comma) if token.inner else (token,))]


def split_at(tokens: Iterable[Token], kinds: Container[str] = SEPARATORS) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind in kinds:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]
