"""Words after the dice that mean an option of /roll: `vs 6`, `seuil 3`, `malus 2`, `avec chance`, `caché`.

Straight after the dice, every such word counts. Once the label has begun, only those that cannot be mere text do.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import TypeVar

from bot.parsing.words import LETTER, loose, number_words, phrase, plain, vocabulary
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal
from bot.rules.resolution.contest import DIFFICULTIES

T = TypeVar("T")

MAX_THRESHOLD = 9999
_MEANINGS = ("against", "threshold", "bonus", "malus", "edge", "with-edge", "secret", "and", "of")
_LONGEST_PHRASE = 4
# A figure with all that clings to it, a mention, a word, or a sign. Punctuation only parts them.
_TOKEN = re.compile(
    rf"""(?:[+-][ ]?)?[0-9](?:[^\s,;:.()\[\]]|[,:.](?=[0-9]))* | <@!?[0-9]+>
    | {LETTER}(?:{LETTER}|['-](?={LETTER}))* | [^\s,;:=.()\[\]-]""",
    re.VERBOSE,
)
_FIGURE = re.compile(r"([+-]?) ?([0-9]{1,9})(?: ?(?:d|d[ée]s|dé|dice|die))?", re.IGNORECASE)
_TAKEN = re.compile(r"[\s,;:(\[-]*\0[\0\s,;:.)\]]*")


@dataclass(kw_only=True)
class RollWords:
    """What the words ask for, as the options of the same names would, and the label that is left."""

    label: str = ""
    against: str | None = None
    threshold: int | None = None
    modifier: int = 0
    edge: bool = False
    secret: bool = False
    # `vs Thug`, when that is no opposition. It stays in the label.
    stranger: str | None = None


def given_once(option: str, first: T | None, second: T | None) -> T | None:
    if first is not None and second is not None and first != second:
        raise Refusal("option-twice", option=option)
    return second if first is None else first


def difficulty_named(text: str) -> str | None:
    return vocabulary("difficulty", DIFFICULTIES).get(phrase(text))


def number_of_dice(text: str) -> int | None:
    """`6`, `6d` or `6 dice`."""
    found = _FIGURE.fullmatch(loose(text))
    return int(found[2]) if found and not found[1] else None


class _WordReader:
    """Each `_take_…` reads one option at a token, and returns the token after it, or None if there is none to read."""

    def __init__(self, text: str, meant: Collection[str], is_opponent: Callable[[str], bool]) -> None:
        self.text, self.meant, self.is_opponent = text, meant, is_opponent
        self.tokens, self.words = list(_TOKEN.finditer(plain(text))), RollWords()
        self.phrases = [phrase(token[0]) if token[0][0].isalpha() else token[0] for token in self.tokens]
        self.labelled, self.difficulties = False, vocabulary("difficulty", DIFFICULTIES)
        # Where a difficulty stands with no `vs` before it.
        self.lone: tuple[int, int] | None = None

    def read(self) -> RollWords:
        kept, at, straight, wary = list(self.text), 0, True, False
        while at < len(self.tokens):
            if end := self._take(at, straight=straight):
                start, stop = self.tokens[at].start(), self.tokens[end - 1].end()
                kept[start:stop] = "\0" * (stop - start)
            else:
                # In `vs Thug hidden`, what is a label to us may be an option to its writer: the secret is kept.
                meaning, self.labelled = self._meaning(at)[0], True
                wary = wary or (straight and bool(meaning or self._named(at, self.difficulties)[0]))
                self.words.secret |= wary and meaning == "secret"
            at, straight = end or at + 1, bool(end)
        after = _TAKEN.sub(" ", "".join(kept[self.tokens[self.lone[0]].start() :])).strip() if self.lone else ""
        if self.lone and after[:1] not in "#":
            raise Refusal("option-or-label", text=f"{self._typed(*self.lone)} {after}", words=self._typed(*self.lone))
        self.words.label = _TAKEN.sub(" ", "".join(kept)).rstrip()
        return self.words

    def _typed(self, at: int, end: int | None = None) -> str:
        """By default, up to the next option: a refusal must not advise putting that after a `#`."""
        end = end or next((one for one in range(at + 1, len(self.tokens)) if self._no_text(one)), len(self.tokens))
        return self.text[self.tokens[at].start() : self.tokens[end - 1].end()]

    def _named(self, at: int, names: Mapping[str, object]) -> tuple[object, int]:
        """The longest of these that starts there, and the token after it."""
        for end in range(min(at + _LONGEST_PHRASE, len(self.tokens)), at, -1):
            if found := names.get(" ".join(self.phrases[at:end])):
                return found, end
        return None, at

    def _meaning(self, at: int) -> tuple[object, int]:
        return self._named(at, vocabulary("typed", _MEANINGS))

    def _difficulty(self, at: int) -> int | None:
        name, end = self._named(at, self.difficulties)
        return end if name and "against" in self.meant else None

    def _no_text(self, at: int) -> bool:
        """Whether an option comes next, or a `#`, or nothing."""
        meaning, end = self._meaning(at)
        if meaning == "and":
            return end < len(self.tokens) and self._no_text(end)
        return self.phrases[at : at + 1] in ([], ["#"]) or meaning in self.meant or bool(self._difficulty(at))

    def _take(self, at: int, *, straight: bool) -> int | None:
        meaning, end = self._meaning(at)
        if straight and (after := self._difficulty(at)):
            self.lone = at, after
            return self._oppose(at, after)
        if meaning == "and":
            return end if at and straight and self._no_text(at) else None
        if meaning not in self.meant:
            return None
        if meaning == "with-edge" or (meaning == "edge" and straight and self._no_text(end)):
            self.words.edge = True
        elif meaning == "secret" and straight:
            self.words.secret = True
        elif meaning == "against":
            return self._take_opposition(at, end)
        elif meaning in ("threshold", "bonus", "malus"):
            return self._take_figure(at, end, str(meaning))
        elif meaning == "edge" and straight and at:
            raise Refusal("edge-or-label", text=self._typed(at))
        else:
            return None
        return end

    def _oppose(self, at: int, end: int, text: str | None = None) -> int:
        self.words.against = given_once("against", self.words.against, text or self._typed(at, end))
        return end

    def _figure(self, word: int, at: int, *, in_words: bool = True) -> tuple[str, int, int] | None:
        """The sign and the number that follow an option's word, and the token after them."""
        spelt, end = self._named(at, number_words() if in_words else {})
        # `un` and `one` are more often articles.
        if isinstance(spelt, int) and (spelt > 1 or self._no_text(end)):
            return "", spelt, end
        if at == len(self.tokens) or not self.phrases[at].lstrip("+- ")[:1].isdigit():
            return None
        for end in range(min(at + 2, len(self.tokens)), at, -1):
            if found := _FIGURE.fullmatch(plain(self._typed(at, end))):
                return found[1], int(found[2]), end
        raise Refusal("bad-option-figure", text=self._typed(word, at + 1))

    def _inside_label(self, end: int) -> bool:
        """Whether the words that end there have text on both sides, as in `tir contre 2 gangers`."""
        return self.labelled and not self._no_text(end)

    def _take_figure(self, at: int, end: int, meaning: str) -> int | None:
        link, after = self._meaning(end)
        end = after if link == "of" else end
        if meaning == "threshold" and (named := self._difficulty(end)):
            return self._oppose(end, named)
        if (figure := self._figure(at, end)) is None:
            return None
        sign, value, end = figure
        if sign not in ("", {"bonus": "+", "malus": "-"}.get(meaning)):
            raise Refusal("bad-option-figure", text=self._typed(at, end))
        if meaning != "threshold":
            if self._inside_label(end):
                raise Refusal("option-inside-label", words=self._typed(at, end))
            self.words.modifier += value if meaning == "bonus" else -value
        elif not 1 <= value <= MAX_THRESHOLD:
            raise Refusal("bad-target-number", text=str(value), limit=MAX_THRESHOLD)
        else:
            self.words.threshold = given_once("threshold", self.words.threshold, value)
        return end

    def _take_opposition(self, at: int, end: int) -> int | None:
        meaning, after = self._meaning(end)
        if meaning == "threshold" and (taken := self._take_figure(end, after, "threshold")):
            return taken
        # A name may end with a bracket or a stop, which are no tokens.
        for last in range(len(self.tokens), end, -1):
            name = self._typed(end, last)
            for whole in (name, name + self.text[self.tokens[last - 1].end() :][:1].strip()):
                if len(whole) <= MAX_NAME and self.is_opponent(whole):
                    return self._oppose(end, last, whole)
        if named := self._difficulty(end):
            return self._oppose(end, named)
        if figure := self._figure(at, end, in_words=False):
            if figure[0]:
                raise Refusal("bad-option-figure", text=self._typed(at, figure[2]))
            if not self._inside_label(figure[2]):
                return self._oppose(end, figure[2], str(figure[1]))
        self.words.stranger = self.words.stranger or self._typed(at)
        return None


def read_words(label: str, meant: Collection[str], is_opponent: Callable[[str], bool]) -> RollWords:
    """Takes out of a label the words for the options that are `meant` after these dice."""
    return _WordReader(label, meant, is_opponent).read() if label[:1].isspace() else RollWords(label=label)
