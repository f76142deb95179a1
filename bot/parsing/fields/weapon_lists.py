"""Weapons among the rest of a sheet: where their list ends, and rows such as `Knife 3P OK — —`."""

import re
from collections.abc import Iterator

from bot.parsing.fields.gear import parse_weapon, split_weapons
from bot.parsing.fields.skills import sheet_names
from bot.parsing.fields.stats import is_flag
from bot.parsing.fields.weapon_fields import RANGES
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import ENCLOSED, LETTER, WORD, Cursor
from bot.parsing.words import vocabulary
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Weapon
from bot.rules.systems import SYSTEMS

_ROW = re.compile(
    rf"(?P<name>{LETTER}[^\n,;:|·]{{0,70}}?)[ |]+(?:[0-9]{{1,4}}|\(?[a-z]+/2\)?(?: ?\+ ?[0-9]+)?) ?[PSE](?:/[AC]A)?"
    rf"[ |]+{RANGES.pattern}(?=[\s,;|]|$)",
    re.IGNORECASE,
)
# `Karma 3 Knife` is not one name, though `Remington 990` is.
_PAIR = re.compile(r"\s[0-9]+\W")
_BETWEEN = re.compile(r"(?:(?<=\|) *:?-{2,}+:? *(?=\|)|[ |/])*+")
_LINE = re.compile(r"[^\n]*")
_WORD_OR_ENCLOSED = re.compile(rf"{ENCLOSED.pattern}|(?<!\w)(?P<word>{WORD.pattern})")
_VALUE = re.compile(r"[ :=]*+[0-9]++(?!\w| [PSE]\b|/[^\s/]+/)", re.IGNORECASE)
_COLON = re.compile(r" *(?:\([^()\n]*\) *)?:")
_ITEM_END = re.compile(r" *(?:[,;·]|$)", re.MULTILINE)


def read_weapon_header(cursor: Cursor) -> bool:
    """`Weapon Damage Close Near Far`."""
    start, columns = cursor.at, vocabulary("block", ("weapon", "weapon-column"))
    words = []
    while word := cursor.take_word(columns):
        words.append(word)
        cursor.take(_BETWEEN)
    if words[:1] != ["weapon"] or "weapon-column" not in words:
        cursor.at = start
    return cursor.at > start


def read_weapon_row(system: SystemName, cursor: Cursor) -> Weapon | None:
    """With no label before it, only its ranges show that it is a weapon."""
    found = cursor.sees(_ROW) if "ranges" in SYNTAX[system].weapon_details else None
    if not found or _PAIR.search(found["name"]) or list_end(system, Cursor(found[0])) < len(found[0]):
        return None
    cursor.at = found.end()
    return parse_weapon(system, cursor.as_typed(found))


def list_end(system: SystemName, cursor: Cursor) -> int:
    """The end of the line, or the first stat or label on it: in `Knife, Armour 9`, Armour is no weapon."""
    start, line = cursor.at, _LINE.match(cursor.text, cursor.at)
    end = line.end() if line else start
    labels = vocabulary("stat", ("skills", "weapons")) | vocabulary("block", ("monitors", "attributes"))
    for found in _WORD_OR_ENCLOSED.finditer(cursor.text, start, end):
        if not found["word"]:
            continue
        cursor.at = found.start()
        if stat := cursor.take_word(sheet_names(system)):
            alone = cursor.text[start : found.start()].rstrip()[-1:] in ",;·" and cursor.sees(_ITEM_END)
            ends = alone if is_flag(system, stat) else stat not in SYSTEMS[system].body.GAUGES and cursor.sees(_VALUE)
        else:
            ends = bool(cursor.take_word(labels)) and cursor.sees(_COLON)
        if ends:
            end = found.start()
            break
    cursor.at = start
    return end


def read_weapons(system: SystemName, cursor: Cursor) -> Iterator[Weapon]:
    end = list_end(system, cursor)
    text, cursor.at = cursor.typed[cursor.at : end], end
    for item in split_weapons(system, text):
        yield from _one_or_rows(system, item.strip("| ").removesuffix("."))


def _one_or_rows(system: SystemName, item: str) -> Iterator[Weapon]:
    """Pasted into one line, rows follow one another with nothing between them."""
    cursor = Cursor(item)
    while cursor.take(_BETWEEN) and not cursor.done:
        try:
            yield parse_weapon(system, cursor.typed[cursor.at :])
            return
        except Refusal:
            if not (weapon := read_weapon_row(system, cursor)):
                raise
            yield weapon
