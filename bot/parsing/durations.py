"""Durations: `8h`, `1 h 30`, `1,5 heures`, `45mn`, `3 days`, `1 semaine`."""

import re

from bot.parsing.words import has_raised_digit, number, unambiguous_number, vocabulary
from bot.rules.folding import fold
from bot.rules.limits import DAY, HOUR, MAX_EXPRESSION, MAX_SKIP, MINUTE, YEAR
from bot.rules.refusal import Refusal

UNITS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY, "month": 30 * DAY, "year": YEAR}
_PART = re.compile(r"([0-9]+(?:[.,][0-9]+)?|(?:une?|an?|one)(?= )) ?([a-z]*)\.?(?:,? (?:et |and )?|, ?)?")
_AND_A_HALF = re.compile("demie?|a half")
# In `1h30` and `2 min 15`, the bare number is in the next unit down.
_NEXT_UNIT = {HOUR: MINUTE, MINUTE: 1}


def parse_duration(text: str) -> int:
    """In seconds."""
    if len(text) > MAX_EXPRESSION:
        raise Refusal("expression-too-long", limit=MAX_EXPRESSION)
    folded, units = fold(text), vocabulary("unit", tuple(UNITS))
    if has_raised_digit(text):
        raise Refusal("bad-duration", text=text)
    if number(folded) is not None:
        raise Refusal("duration-needs-unit", text=text)
    seconds, position, unit = 0.0, 0, 0
    while position < len(folded):
        if unit and _AND_A_HALF.fullmatch(folded, position):
            seconds += unit / 2
            break
        part = _PART.match(folded, position)
        amount = (1 if part[1].isalpha() else unambiguous_number(part[1])) if part else None
        if part is None or amount is None:
            raise Refusal("bad-duration", text=text)
        if part[2] in units:
            unit = UNITS[units[part[2]]]
        elif not part[2] and unit in _NEXT_UNIT and amount < 60 and part.end() == len(folded):
            unit = _NEXT_UNIT[unit]
        else:
            raise Refusal("bad-duration", text=text)
        seconds, position = seconds + amount * unit, part.end()
    if seconds > MAX_SKIP:
        raise Refusal("duration-too-long")
    if round(seconds) < 1:
        raise Refusal("bad-duration", text=text)
    return round(seconds)
