"""Matching typed words, whatever their case, accents or language."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from rapidfuzz import fuzz, process

from bot.locales import LANGUAGES, catalog
from bot.rules.folding import fold
from bot.rules.refusal import Refusal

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


@cache
def vocabulary(group: str, values: tuple[str, ...]) -> dict[str, str]:
    """Each way to say each value: itself, and the name, `.short` form and `.also` list of `<group>-<value>`."""
    words = {}
    for value in values:
        for language in LANGUAGES:
            texts, key = catalog(language), f"{group}-{value}"
            for known in (key, f"{key}.short", f"{key}.also"):
                if texts.has(known):
                    words.update({phrase(word): value for word in texts.text(known).split(",")})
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
