"""Keeping a card within what Discord accepts and a phone can show."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from bot.cards.model import Button, Card, Choice, Field, Menu

# Discord's limits, those on text with a small margin. It counts an emoji as two characters.
MAX_TITLE = 240
MAX_BODY = 3800
MAX_FIELD = 980
MAX_FIELDS = 20
MAX_TOTAL = 5500
MAX_LABEL = 80
MAX_ROWS, IN_A_ROW, MAX_MENUS = 5, 5, 3
MAX_CHOICES, MAX_CHOICE = 25, 100
# A phone's screen: characters in a line, and lines.
LINE, SCREEN = 42, 28
_PICTURE = re.compile(r"<a?:\w+:[0-9]+>")


def width(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def _total(card: Card) -> int:
    return sum(map(width, (card.title, card.body, card.footer))) + sum(width(a) + width(b) for a, b in card.fields)


def height(lines: Iterable[str]) -> int:
    """How many lines these take on a phone, an emoji of ours counting as three characters."""
    return sum(-(-len(_PICTURE.sub("...", line)) // LINE) or 1 for text in lines for line in text.split("\n"))


def card_height(card: Card) -> int:
    return height(
        filter(None, (card.title, *card.lines, *(text for field in card.fields for text in field), card.footer))
    )


def within(lines: list[str], room: int) -> list[str]:
    """The first lines that fit in `room` lines of a phone, one at least, then "…" if some were cut."""
    if height(lines) <= room:
        return lines
    count = sum(used < room for used in accumulate(height([line]) for line in lines))
    return [*lines[: max(1, count)], "…"]


def most_urgent(ranked: Sequence[tuple[Any, str]], room: int, note: Callable[[int], str]) -> list[str]:
    """The lowest ranks that fit in `room` lines of a phone, in their order, then a note of how many were cut."""
    if height(lines := [line for _, line in ranked]) <= room:
        return lines
    order, room = sorted(range(len(lines)), key=lambda place: ranked[place][0]), room - height([note(len(lines))])
    count = sum(used <= room for used in accumulate(height([lines[place]]) for place in order))
    return [*(lines[place] for place in sorted(order[:count])), note(len(lines) - count)]


def fit_together(cards: list[Card]) -> bool:
    """Whether these cards fit in one message, and on one screen."""
    return sum(map(card_height, cards)) < SCREEN and sum(map(_total, cards)) <= MAX_TOTAL


def fits(card: Card) -> bool:
    if len(card.fields) > MAX_FIELDS or width(card.body) > MAX_BODY or _total(card) > MAX_TOTAL:
        return False
    return all(width(name) <= MAX_TITLE and width(value) <= MAX_FIELD for name, value in card.fields)


def clip(text: str, room: int) -> str:
    """Cuts the text to fit, at a line's end if it can, so that no markup is left open."""
    if width(text) <= room:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (room - 2)].decode("utf-16-le", "ignore")
    return f"{kept.rpartition(chr(10))[0]}\n…" if "\n" in kept else f"{kept}…"


def trimmed(card: Card) -> Card:
    """The card, cut to fit in a message. Its fields are kept first, and its body gets the room that is left."""
    fields: list[Field] = []
    room = MAX_TOTAL - 300 - width(card.title) - width(card.footer)
    for name, value in card.fields[:MAX_FIELDS]:
        field = Field(clip(name, MAX_TITLE), clip(value, MAX_FIELD))
        if (needed := width(field.name) + width(field.value)) < room - 500:
            fields.append(field)
            room -= needed
    return replace(card, lines=[clip(card.body, min(MAX_BODY - 600, room))] if card.lines else [], fields=fields)


def fitting_buttons(buttons: list[Button], room: int) -> list[Button]:
    """The most important buttons, if there is no room for all. /status on a character shows theirs again."""
    buttons = list({button.press: button for button in buttons}.values())
    if len(buttons) > room:
        kept = sorted(buttons, key=lambda button: (bool(button.subjects), button.priority))[:room]
        buttons = [button for button in buttons if button in kept]
    return [one if width(one.label) <= MAX_LABEL else replace(one, label=clip(one.label, MAX_LABEL)) for one in buttons]


def _fitting_menu(menu: Menu) -> Menu:
    """The menu within Discord's limits. Of two choices with the same value, which it would refuse, the first stays."""
    by_value: dict[str, Choice] = {}
    for choice in menu.choices:
        by_value.setdefault(choice.value, choice)
    choices = tuple(
        one._replace(label=clip(one.label, MAX_CHOICE), about=clip(one.about, MAX_CHOICE))
        for one in list(by_value.values())[:MAX_CHOICES]
    )
    return replace(menu, prompt=clip(menu.prompt, MAX_CHOICE), choices=choices, most=min(menu.most, len(choices)))


def finish(card: Card, menus: int = MAX_MENUS) -> Card:
    """Cuts the card's title and controls down to Discord's limits."""
    card.title = clip(card.title, MAX_TITLE)
    card.menus = [_fitting_menu(menu) for menu in {menu.press: menu for menu in card.menus if menu.choices}.values()][
        :menus
    ]
    card.buttons = fitting_buttons(card.buttons, (MAX_ROWS - len(card.menus)) * IN_A_ROW)
    return card


def fitted(card: Card) -> Card:
    """The finished card, with its text cut if it does not fit."""
    return finish(card if fits(card) else trimmed(card))
