"""The text after a roll. Whatever looks like more of the roll is refused, as it would otherwise count for nothing."""

import re

from bot.parsing.names import printable
from bot.parsing.words import plain
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName

_MODIFIERS = "i?e|i?rg?|r[roa]|k[hl]?|[dp][hl]|tl?|f|x|m[ia]|min|max|c[sf]"
_MORE_ROLL = re.compile(
    rf"""
      ^\S | ^\s+(?:[0-9*/×÷<>=!^%]|[x.,]\s*[0-9]|(?:k|kh|kl|dl|dh)[0-9])
    | ^\s+(?:(?:(?-i:[a-z])|e|k|r|adv|dis)\s*$|(?:[&;|]\s*|t\s+)\d|(?-i:[a-z]{{1,2}})\d\b)
    # A signed number. The 47 of AK-47 is not one.
    | [+±]\s*[(.,]?\d | (?<![^\W\d])-[(.,]?\d | -\s+[(.,]?\d | -\d(?!\w) | (?-i:\b[a-zà-ÿ]{{3,}})-\d
    | (?:[*×÷^<>=≤≥]|\s[/x])\s*\d | \d\s+(?:\S+\s+){{0,2}}(?:bonus|malus)\b
    | (?<!\w)(?:\d*d(?:\d|%)|\d+df\b) | (?<![\w'-])(?:(?:{_MODIFIERS})[<>=]*\d{{1,2}}|ie|k[hl])(?![\w'-])
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Straight after the dice, and in lower case: `ak47` and `T800` are labels.
_OPERATORS = re.compile(
    rf"""^\s*(?:(?:ds|ie)*(?:{_MODIFIERS}|km|adv|dis|i|b|ds)[<>=]*\d{{1,2}})+(?:ds|ie)*(?![\w'-])
    # Dice Maiden's games, which change how the dice are read.
    | ^\s+(?:cpr|wit|gbs?|hs[nkh]|mnm|ww|alien(?:[0-9]\w*)?)\s*$
    | ^\s+(?i:(?:drop|keep|without|gard|enl.v|retir|sans)\w*\s(?:(?:the|les?|\d)\s)*
        (?:lowest|highest|best|worst|meilleur|pire|plus\s(?:bas|haut|faible|fort)))
    | ^\s+(?i:(?:relances?|rerolls?|times|fois)\s*\d | (?:with\s|avec\s)?(?:(?:d.s)?ad?vantage|exploding)\s*$)""",
    re.VERBOSE,
)
_SECRET = re.compile(r"(?<![\w'-])secret(?![\w'-])", re.IGNORECASE)


def split_label(text: str, mark: str) -> tuple[str, str]:
    """What comes before `# `, or the `! ` of other bots, and the free text after it."""
    found = re.search(rf"(?<!\S){mark}\s+(?=\S)", plain(text))
    return (text[: found.start()].rstrip(), text[found.end() :]) if found else (text, "")


def check_label(system: SystemName, label: str, *, adds_a_stat: bool) -> None:
    if (operator := _OPERATORS.match(plain(label))) or adds_a_stat or _MORE_ROLL.search(plain(label)):
        reason = "other-bots-operator" if operator else "label-holds-roll"
        raise Refusal(reason, text=label.strip(), example=("example-roll", system))


def shown_label(label: str, free: str) -> tuple[str, bool]:
    """The label to show, and whether it asks for a secret roll. In `the secret door` the word does both."""
    secret, alone = _SECRET.search(plain(label)) is not None, _SECRET.fullmatch(plain(label).strip())
    return printable(free if alone else f"{label} {free}"), secret
