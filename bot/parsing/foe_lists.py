"""Several kinds of foe named at once, each with how many: `Guard 4, Mage, Drone`, `3 gangers et un molosse`."""

import re
from collections.abc import Callable, Iterator

from bot.parsing.numbers import number_words
from bot.parsing.words import phrase
from bot.rules.limits import MAX_GROUP
from bot.rules.refusal import Refusal

_AND = re.compile(r" (?:and|et|&) |[+;]", re.IGNORECASE)
_COUNTED = (
    re.compile(r"(?P<name>.+?)(?: ?[×*:] ?| x ?| \(x?| )(?P<count>[0-9]{1,6})\)?", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]{1,6})(?: ?[×*] ?| ?x | )(?P<name>.+)", re.IGNORECASE),
)
_ARTICLES = {"a": 1, "an": 1}


def listed_foes(text: str, exists: Callable[[str], bool]) -> list[tuple[str, int]]:
    """Each name and its count. A name that `exists` is taken whole, whatever number or "and" it holds."""
    found: list[tuple[str, int]] = []
    for part in _pieces(text.split(",")):
        whole = _counted(part, exists)
        found += [whole] if exists(whole[0]) else [_counted(piece, exists) for piece in _pieces(_AND.split(part))]
        if len(found) > MAX_GROUP:
            raise Refusal("too-many-foes", limit=MAX_GROUP)
    if not found:
        raise Refusal("name-empty")
    if nobody := next((name for name, count in found if not count), None):
        raise Refusal("none-of-a-type", text=nobody)
    return found


def _pieces(pieces: list[str]) -> Iterator[str]:
    return filter(None, (" ".join(piece.split()) for piece in pieces))


def _counted(text: str, exists: Callable[[str], bool]) -> tuple[str, int]:
    if exists(text):
        return text, 1
    readings = [(found["name"], int(found["count"])) for form in _COUNTED if (found := form.fullmatch(text))]
    word, _, rest = text.partition(" ")
    if rest and (count := (number_words() | _ARTICLES).get(phrase(word))):
        readings.append((rest, count))
    return next((one for one in readings if exists(one[0])), readings[0] if readings else (text, 1))
