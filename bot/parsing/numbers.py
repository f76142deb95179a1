"""Whole numbers in words, up to a hundred: `quinze`, `twenty-four`, `soixante et onze`."""

from functools import cache

from bot.locales import LANGUAGES, catalog
from bot.parsing.words import phrase


@cache
def number_words() -> dict[str, int]:
    """By their `phrase`."""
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
