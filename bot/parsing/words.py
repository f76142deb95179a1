"""Matching typed words and numbers, whatever their case, accents or language."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from bot.locales import LANGUAGES, catalog
from bot.rules.folding import fold
from bot.rules.refusal import Refusal

LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
# A quote inside quotes is doubled.
QUOTED = re.compile(r'"(?:[^"\n]|""){1,200}+"')
# Of the invisible characters, emoji need this one.
JOINER = "\u200d"
_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,30}(?:[.,][0-9]{0,30})?|[.,][0-9]{1,30})(?:e[+-][0-9]{2})?")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_MARKS = {
    **dict.fromkeys("“”„‟«»″〝〞", '"'),
    **dict.fromkeys("’‘‚‛ʼ´`′‹›", "'"),
    **dict.fromkeys("−⁃➖", "-"),
    "➕": "+",
}


def _plain_letter(letter: str) -> str:
    if unicodedata.category(letter) == "Pd":
        return "-"
    # A raised 2 is not the digit: 2d6² must not become 2d62.
    usual = letter if unicodedata.category(letter) == "No" else unicodedata.normalize("NFKC", letter)
    return _MARKS.get(letter) or _MARKS.get(usual) or (usual if len(usual) == 1 else letter)


def plain(text: str) -> str:
    """Letter for letter, with each dash, quote, space and full-width character in its plain form."""
    return text.replace("`", "'") if text.isascii() else "".join(map(_plain_letter, text))


def loose(text: str) -> str:
    """Folded, whatever quotes and dashes the keyboard made."""
    return fold(plain(re.sub(r"(?<=[«‹])\s|\s(?=[»›])", "", " ".join(text.split()))))


def phrase(text: str) -> str:
    """Folded, and with `first_aid`, `first-aid` and `first aid` made one."""
    return " ".join(re.split(r"[\s_-]+", fold(text))).strip()


def tidy(text: str) -> str:
    """With one kind of line break, and without the invisible characters that copying brings along."""
    text = "\n".join(text.splitlines())
    if text.isascii():
        return text
    kept = (letter for letter in text if letter == JOINER or unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFC", "".join(kept))


def quoted(text: str) -> str:
    return '"' + "".join(letter * 2 if plain(letter) == '"' else letter for letter in text) + '"'


def unquoted(text: str) -> str:
    text = text.strip()
    if not QUOTED.fullmatch(plain(text)):
        return text
    return re.sub(r"(.)\1", lambda pair: pair[1] if plain(pair[1]) == '"' else pair[0], text[1:-1]).strip()


def listed(key: str) -> list[str]:
    """The comma-separated words of that key, in every language."""
    lists = (catalog(language).text(key) for language in LANGUAGES if catalog(language).has(key))
    return [phrase(word) for text in lists for word in text.split(",")]


@cache
def vocabulary(group: str, values: tuple[str, ...]) -> dict[str, str]:
    """Each way to say each value: itself, and the name, `.short` form and `.also` list of `<group>-<value>`."""
    keys = ((f"{group}-{value}{form}", value) for value in values for form in ("", ".short", ".also"))
    words = {word: value for key, value in keys for word in listed(key)}
    return words | {phrase(value): value for value in values}


def choose(group: str, values: Iterable[str], text: str) -> str:
    values = tuple(values)
    if text in values:
        return text
    if (found := vocabulary(group, values).get(phrase(text))) is None:
        raise Refusal("unknown-choice", text=text, choices=[(group, value) for value in values])
    return found


def nearest(text: str, known: Iterable[str], cutoff: int = 63) -> str | None:
    """What the text may be a typo of, or else a part of."""
    known = list(known)
    found = process.extractOne(text, known, scorer=fuzz.ratio, score_cutoff=cutoff)
    return found[0] if found else next((one for one in known if len(text) > 2 and text in one), None)


def near_miss(text: str, names: Mapping[str, str]) -> str | None:
    """What the text is a slip or two away from, or the start of. A short word is too easily near another."""
    for name, slips, _ in process.extract(text, list(names), scorer=OSA.distance, score_cutoff=1 + (len(text) > 7)):
        same_ends = len(name) == 4 and text[::2] == name[::3]
        long_enough = min(len(text), len(name)) > 3 or sorted(text) == sorted(name) or same_ends
        if long_enough and (slips < 2 or text[0] == name[0]):
            return names[name]
    start = re.compile(r"\S* ".join(map(re.escape, text.split())) + r"\S*")
    begun = {meaning for name, meaning in names.items() if len(text) > 3 and start.fullmatch(name)}
    return begun.pop() if len(begun) == 1 else None


def yes_or_no(text: str) -> bool | None:
    answer = vocabulary("answer", ("yes", "no")).get(phrase(text).removesuffix("."))
    return None if answer is None else answer == "yes"


def has_raised_digit(text: str) -> bool:
    """Folding would turn 4² into 42."""
    return not text.isascii() and any(unicodedata.category(letter) == "No" for letter in text)


def number(text: str) -> int | float | None:
    """With a decimal point or a decimal comma, or as a spreadsheet's 4.5E+00."""
    text = "" if has_raised_digit(text) else fold(text)
    if not _NUMBER.fullmatch(text):
        return None
    value = float(text.replace(",", "."))
    return int(value) if value.is_integer() else value


def unambiguous_number(text: str) -> int | float | None:
    """For quantities that may reach the thousands, where 1,500 has two readings."""
    if _THOUSANDS.fullmatch(fold(text)):
        raise Refusal("ambiguous-number", text=text)
    return number(text)


@cache
def number_words() -> dict[str, int]:
    """Up to a hundred, by their `phrase`: `quinze`, `twenty four`, `soixante et onze`."""
    found = {"une": 1, "quatre vingts": 80}
    for language in LANGUAGES:
        small, tens = (map(phrase, catalog(language).text(key).split(",")) for key in ("numbers-small", "numbers-tens"))
        units = dict(zip(small, range(1, 20), strict=True))
        found |= units
        for ten, value in zip(tens, range(20, 101, 10), strict=True):
            # French counts on from 60 to 79, and from 80 to 99.
            added = {word: unit for word, unit in (units | {"une": 1}).items() if unit < 10 or value in (60, 80)}
            found |= {ten: value}
            found |= {f"{ten}{link}{word}": value + unit for word, unit in added.items() for link in (" ", " et ")}
    return found
