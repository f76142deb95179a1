"""How stat blocks and cards lay figures out: initials, a row of names over a row of numbers, monitors."""

import re
from collections.abc import Mapping
from functools import cache

from bot.parsing.fields.skills import sheet_names
from bot.parsing.fields.stats import GAP, is_flag
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import Cursor
from bot.parsing.words import vocabulary
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName

_BETWEEN_CELLS = re.compile(r"(?:(?<=\|) *:?-{2,}+:? *(?=\|)|[\s|,;:=/·])*+")
# A dash stands for a stat that the character lacks.
_CELL = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]{1,9}|,[0-9]{1,9}(?![0-9,]))?+(?![\w(+])|-(?![\w-])")
_AUGMENTED_CELL = re.compile(rf"[0-9]{{1,2}} ?\(\+?[0-9]{{1,2}}\)|{_CELL.pattern}")
_LISTED_CELL = re.compile(r"[0-9]{1,9}(?![\w.])")
_ORDER = re.compile(r"[\s:]*+(?:\( *([a-zé]+) */ *([a-zé]+) *\))?[\s:|]*+", re.IGNORECASE)
_SIZES = re.compile(r"([0-9]{1,3}) */ *([0-9]{1,3})(?![0-9])")
_SIZE = re.compile(r"[ :=]*([0-9]{1,3})(?![0-9])[ ,;/|·]*")
# Boxes as text or as emojis, then `3/10`.
_DRAWN = re.compile(
    r"(?:[ ■▣◌□'\u200d]|<?:\w{1,32}:(?:[0-9]{1,20}>)?)*+([0-9]{1,3})/([0-9]{1,3})(?![0-9/])(?: \([+-][0-9]+\))?"
)


@cache
def short_names(system: SystemName) -> Mapping[str, str]:
    """With the initials of `S4 A5 W3 L2 C2 E1`."""
    return {**SYNTAX[system].initials(), **sheet_names(system)}


def read_row(system: SystemName, cursor: Cursor, *, augmented: bool = False) -> list[tuple[str, str]] | None:
    """`FOR AGI VOL 5 4 1`, on one line or several. With `augmented`, a cell may be `3 (5)`."""
    cell_form = _AUGMENTED_CELL if augmented else _CELL
    start, stats = cursor.at, list[str]()
    while (stat := cursor.take_word(short_names(system))) and not is_flag(system, stat):
        # In `F A V L C C`, Charisme comes before Chance.
        stats.append("edge" if stats[-1:] == [stat] == ["charisma"] and cursor.text[cursor.at - 1] in "cC" else stat)
        cursor.take(_BETWEEN_CELLS)
    if len(stats) < 2 or stat or not cursor.sees(cell_form):
        return None
    numbers_start = cursor.at
    # `3,4` is one number or two: the count of names tells.
    for pattern in (cell_form, _LISTED_CELL):
        cursor.at, cells = numbers_start, list[str]()
        while cell := cursor.take(pattern):
            cells.append(cell[0])
            cursor.take(_BETWEEN_CELLS)
        for values in (cells, [cell for cell in cells if cell != "-"]):
            if len(values) == len(stats):
                return [(stat, value) for stat, value in zip(stats, values, strict=True) if value != "-"]
    raise Refusal("row-mismatch", text=cursor.since(start), count=len(stats))


def read_monitors(cursor: Cursor) -> tuple[dict[str, int], bool] | None:
    """Their sizes, from `Condition Monitors (P/S): 10/9` or a card's `P ■■□ 2/10`, and whether boxes are filled."""
    names, start = vocabulary("block", ("physical_max", "stun_max")), cursor.at
    if (stat := cursor.take_word(names)) and (drawn := cursor.take(_DRAWN)):
        # `E 1/2` may as well be Edge, but no monitor is that small.
        return (
            ({stat: int(drawn[2])}, int(drawn[1]) > 0) if int(drawn[2]) > 6 or drawn[0].strip()[0] in "■▣◌□<:" else None
        )
    cursor.at = start
    if not cursor.take_word(vocabulary("block", ("monitors",))) or not (order := cursor.take(_ORDER)):
        return None
    stats = [Cursor(letter).take_word(names) for letter in (order.groups() if order[1] else "ps")]
    if found := cursor.take(_SIZES):
        sizes = {stat: int(size) for stat, size in zip(stats, found.groups(), strict=True) if stat}
    else:
        sizes = {}
        while (
            len(sizes) < 2 and cursor.take(GAP) and (stat := cursor.take_word(names)) and (found := cursor.take(_SIZE))
        ):
            sizes[stat] = int(found[1])
    return (sizes, False) if len(sizes) == 2 else None
