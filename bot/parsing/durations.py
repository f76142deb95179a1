"""Durations: `8h`, `1 h 30`, `1,5 heures`, `45mn`, `3 days`, `quinze jours`, `une nuit`."""

import re
from functools import cache

from bot.parsing.words import has_raised_digit, loose, number, number_words, phrase, unambiguous_number, vocabulary
from bot.rules.limits import DAY, HOUR, MAX_EXPRESSION, MAX_SKIP, MINUTE, YEAR
from bot.rules.refusal import Refusal

UNITS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY, "month": 30 * DAY, "year": YEAR}
_PART = re.compile(r"([0-9]+(?:[.,][0-9]+)?|an?(?= )) ?([a-z]*)\.?(?:,? (?:et |and )?|, ?)?")
# What may end a duration, as a share of its last unit: `une heure et quart`.
_SHARES = {"demi": 0.5, "demie": 0.5, "a half": 0.5, "quart": 0.25, "a quarter": 0.25}
_FRACTIONS = (
    (re.compile(r"\b([0-9]+) and a half (?=[a-z])"), r"\1.5 "),
    (re.compile(r"\b3[ -](?:quarts d'|quarts de |quarters of an? )"), "0.75 "),
    (re.compile(r"\b(?:(?:1|un|a) )?(?:quart d'|quart de |quarter (?:of an? )?(?=[a-z]))"), "0.25 "),
    (re.compile(r"\b(?:(?:1|une?|a) )?(?:demie?|half(?: of)?(?:[ -]an?)?)[ -](?=[a-z])"), "0.5 "),
)
# Lengths with a name of their own. Two nights could be 16 hours or 48, so none takes a number.
_NAMED = {"night": 8 * HOUR, "fortnight": 14 * DAY}
# In `1h30` and `2 min 15`, the bare number is in the next unit down.
_NEXT_UNIT = {HOUR: MINUTE, MINUTE: 1}


@cache
def _spelt_number() -> re.Pattern[str]:
    words = sorted(number_words(), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(word.replace(' ', '[ -]') for word in words)})\b")


def parse_duration(text: str) -> int:
    """In seconds."""
    if len(text) > MAX_EXPRESSION:
        raise Refusal("expression-too-long", limit=MAX_EXPRESSION)
    if named := vocabulary("duration", tuple(_NAMED)).get(phrase(text)):
        return _NAMED[named]
    folded = _spelt_number().sub(lambda found: str(number_words()[phrase(found[0])]), loose(text))
    for pattern, figure in _FRACTIONS:
        folded = pattern.sub(figure, folded)
    if number(folded) is not None and not has_raised_digit(text):
        raise Refusal("duration-needs-unit", text=text)
    seconds, position, unit, units = 0.0, 0, 0, vocabulary("unit", tuple(UNITS))
    while (part := _PART.match(folded, position)) and folded[position:] not in _SHARES:
        amount = 1 if part[1].isalpha() else unambiguous_number(part[1])
        lesser = not part[2] and amount is not None and amount < 60 and part.end() == len(folded)
        unit = UNITS[units[part[2]]] if part[2] in units else _NEXT_UNIT.get(unit, 0) * lesser
        if amount is None or not unit:
            break
        seconds, position = seconds + amount * unit, part.end()
    seconds += unit * _SHARES.get(rest := folded[position:], 0)
    if (rest and rest not in _SHARES) or round(seconds) < 1 or has_raised_digit(text):
        raise Refusal("bad-duration", text=text)
    if seconds > MAX_SKIP:
        raise Refusal("duration-too-long")
    return round(seconds)
