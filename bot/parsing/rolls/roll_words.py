"""Words after the dice that mean an option of /roll: `vs 6`, `seuil 3`, `edge`, `caché`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.parsing.words import phrase, plain, vocabulary
from bot.rules.refusal import Refusal
from bot.rules.resolution.contest import DIFFICULTIES

MAX_THRESHOLD = 9999
_WORDS = ("against", "threshold", "edge", "secret")
# `seuil:3` and `diff9` are two pieces each.
_PIECE = re.compile(r"[^\W\d_]{2,}+[:=]?(?=[0-9]+(?!\S))|\S+")
_DICE = re.compile(r"([0-9]{1,9}) ?(?:d|des?|dice)?")


@dataclass(frozen=True)
class RollWords:
    """What the words ask for, and the label that is left."""

    label: str
    against: str | None = None
    threshold: int | None = None
    edge: bool = False
    secret: bool = False


def difficulty_named(text: str) -> str | None:
    return vocabulary("difficulty", DIFFICULTIES).get(phrase(text))


def number_of_dice(text: str) -> int | None:
    """`6`, `6d` or `6 dice`."""
    found = _DICE.fullmatch(phrase(text)) if not plain(text).lstrip().startswith("-") else None
    return int(found[1]) if found else None


def _meaning(word: str) -> str | None:
    return vocabulary("typed", _WORDS).get(phrase(word.rstrip(":=.,")))


def read_words(label: str, meant: set[str], is_opponent: Callable[[str], bool]) -> RollWords:
    """Takes out of a label the words for the options that are `meant` after these dice."""
    if not label[:1].isspace():
        return RollWords(label)
    words = RollWords(label)
    if "threshold" in meant:
        words = _take_threshold(words)
    if "against" in meant:
        words = _take_against(words, meant, is_opponent)
    # These are everyday words too, so they count only where there is no label.
    flags = [_meaning(word) for word in words.label.split()]
    if flags and set(flags) <= meant & {"edge", "secret"}:
        return replace(words, label="", edge="edge" in flags, secret="secret" in flags)
    return words


def _take_threshold(words: RollWords) -> RollWords:
    text = words.label
    pieces = [piece for piece in _PIECE.finditer(text) if plain(piece[0]) not in (":", "=")]
    for word, value in pairwise(pieces):
        digits = plain(value[0]).rstrip(",")
        if _meaning(word[0]) == "threshold" and digits.isascii() and digits.isdigit():
            if words.threshold is not None:
                raise Refusal("option-twice", option="threshold")
            if not 1 <= int(digits) <= MAX_THRESHOLD:
                raise Refusal("bad-target-number", text=digits, limit=MAX_THRESHOLD)
            rest = text[: word.start()].rstrip().rstrip(",") + text[value.end() :]
            return _take_threshold(replace(words, label=rest, threshold=int(digits)))
    return words


def _take_against(words: RollWords, meant: set[str], is_opponent: Callable[[str], bool]) -> RollWords:
    """What follows `vs` must be an opposition and nothing more, but for the words of other options."""
    text = words.label
    for word in _PIECE.finditer(text):
        if (meaning := _meaning(word[0])) not in ("against", "threshold"):
            continue
        after, flags = text[word.end() :].split(), list[str]()
        while after:
            named = " ".join(after)
            opposes = meaning == "against" and (number_of_dice(named) is not None or is_opponent(named))
            if opposes or difficulty_named(named):
                label = text[: word.start()].rstrip().rstrip(",") + "".join(f" {flag}" for flag in flags)
                return replace(words, label=label, against=named)
            if _meaning(after[-1]) not in meant & {"edge", "secret"}:
                break
            flags.insert(0, after.pop())
    return words
