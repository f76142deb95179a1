"""The text after a roll. Whatever looks like more of the roll is refused, as it would otherwise count for nothing."""

import re

from bot.parsing.names import printable
from bot.parsing.words import plain

_MODIFIERS = "i?e|i?rg?|r[roa]|k[hl]?|[dp][hl]|tl?|f|x|m[ia]|min|max|c[sf]"
_MORE_ROLL = re.compile(
    rf"""
      ^\S | ^\s+(?:[0-9*/×÷<>=!^%]|[x.,]\s*[0-9]|(?:k|kh|kl|dl|dh)[0-9])
    | ^\s+(?:(?:(?-i:[a-z])|e|k|r|adv|dis)\s*$|(?:[&;|]\s*|t\s+)\d|(?-i:[a-z]{{1,2}})\d\b)
    # A signed number. The 47 of AK-47 is not one.
    | [+±]\s*[(.,]?\d | (?<![^\W\d])-[(.,]?\d | -\s+[(.,]?\d | -\d(?!\w) | (?-i:\b[a-zà-ÿ]{{3,}})-\d
    | (?:[*×÷^<>=≤≥]|\s[/x])\s*\d
    | \d\s+(?:\S+\s+){{0,2}}(?:bonus|malus)\b
    | (?<!\w)(?:\d*d(?:\d|%)|\d+df\b)
    | (?<![\w'-])(?:(?:{_MODIFIERS})[<>=]*\d{{1,2}}|ie|k[hl])(?![\w'-])
    """,
    re.IGNORECASE | re.VERBOSE,
)
_FREE_TEXT = re.compile(r"(?<!\S)#\s+(?=\S)")
_EXCLAIMED = re.compile(r"(?<!\S)!\s+(?=\S)")
# Straight after the dice, and in lower case: `ak47` and `T800` are labels.
_OPERATORS = re.compile(
    rf"""^\s*(?:(?:ds|ie)*(?:{_MODIFIERS}|km|adv|dis|i|b|ds)[<>=]*\d{{1,2}})+(?:ds|ie)*(?![\w'-])
    # Dice Maiden's games, which change how the dice are read.
    | ^\s+(?:cpr|wit|gbs?|hs[nkh]|mnm|ww|alien(?:[0-9]\w*)?)\s*$
    | ^\s+(?i:relances?|rerolls?)\s*\d""",
    re.VERBOSE,
)
_SECRET = re.compile(r"(?<![\w'-])secret(?![\w'-])", re.IGNORECASE)


def split_label(text: str) -> tuple[str, str]:
    """What comes before `# `, and the free text after it."""
    found = _FREE_TEXT.search(plain(text))
    return (text[: found.start()].rstrip(), text[found.end() :]) if found else (text, "")


def split_exclaimed(text: str) -> tuple[str, str]:
    """The same for `! `, which other bots use."""
    found = _EXCLAIMED.search(plain(text))
    return (text[: found.start()].rstrip(), text[found.end() :]) if found else (text, "")


def starts_with_operator(label: str) -> bool:
    return _OPERATORS.match(plain(label)) is not None


def holds_more_roll(label: str) -> bool:
    return _MORE_ROLL.search(plain(label)) is not None


def shown_label(label: str, free: str) -> tuple[str, bool]:
    """The label to show, and whether it asks for a secret roll. In `the secret door` the word does both."""
    secret = _SECRET.search(plain(label)) is not None
    if _SECRET.fullmatch(plain(label).strip()):
        label = ""
    return printable(f"{label} {free}"), secret
