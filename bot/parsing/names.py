"""Characters' names."""

import re
import unicodedata

from bot.parsing.words import JOINER
from bot.rules.folding import fold
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal

_MEMBER = re.compile(r"(.+) ([0-9]{1,6})")
# Controls, invisible characters and lone surrogates.
_UNPRINTABLE = ("Cc", "Cf", "Cs")
# Letters and signs, to Unicode, that show nothing: the Hangul fillers and the empty Braille cell.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800")


def printable(text: str) -> str:
    """On one line, with nothing that could steer a terminal or reverse the text around it."""
    text = " ".join(text.split())
    if text.isprintable():
        return text
    kept = "".join(letter for letter in text if letter == JOINER or unicodedata.category(letter) not in _UNPRINTABLE)
    return " ".join(kept.split())


def clean_entry(text: str) -> str:
    """The name of a skill or a weapon."""
    name = unicodedata.normalize("NFC", printable(text)).strip()
    if not fold(name):
        raise Refusal("name-empty")
    if len(name) > MAX_NAME:
        raise Refusal("name-too-long", limit=MAX_NAME)
    return name


def clean_name(text: str) -> str:
    """The name of a new character, type or effect."""
    letters = fold(printable(text))
    if "\x1b" in text or "\x9b" in text:
        raise Refusal("name-has-codes")
    if not _BLANKS.isdisjoint(text) or (letters and not any(unicodedata.category(one)[0] in "LNPS" for one in letters)):
        raise Refusal("name-invisible")
    return stored_name(text)


def stored_name(text: str) -> str:
    """A name from an export, which an earlier release may have accepted when `clean_name` would not."""
    name = clean_entry(text)
    if "," in fold(name):
        raise Refusal("name-has-comma", text=name)
    return name


def split_member(name: str) -> tuple[str, int] | None:
    """`Ganger 2` is member 2 of the group `Ganger`."""
    return (found[1], int(found[2])) if (found := _MEMBER.fullmatch(name)) else None
