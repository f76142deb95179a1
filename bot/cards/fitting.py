"""Keeping a card within what Discord accepts and a phone can show."""

from dataclasses import replace

from bot.cards.model import Button, Card, Field

# Each a little under Discord's own, which counts an emoji as two.
MAX_TITLE = 240
MAX_BODY = 3800
MAX_FIELD = 980
MAX_FIELDS = 20
MAX_TOTAL = 5500
MAX_BUTTONS = 25
MAX_LABEL = 80


def width(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def _total(card: Card) -> int:
    return sum(map(width, (card.title, card.body, card.footer))) + sum(width(a) + width(b) for a, b in card.fields)


def fits(card: Card) -> bool:
    if len(card.fields) > MAX_FIELDS or width(card.body) > MAX_BODY or _total(card) > MAX_TOTAL:
        return False
    return all(width(name) <= MAX_TITLE and width(value) <= MAX_FIELD for name, value in card.fields)


def clip(text: str, room: int) -> str:
    """At a line's end when there is one, so that no markup is left open."""
    if width(text) <= room:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (room - 2)].decode("utf-16-le", "ignore")
    return f"{kept.rpartition(chr(10))[0]}\n…" if "\n" in kept else f"{kept}…"


def trimmed(card: Card, room: int = MAX_TOTAL - 300) -> Card:
    """Fields come first, as they hold whose turn it is; the body gets what room is left."""
    fields: list[Field] = []
    room -= width(card.title) + width(card.footer)
    for name, value in card.fields[:MAX_FIELDS]:
        field = Field(clip(name, MAX_TITLE), clip(value, MAX_FIELD))
        if (needed := width(field.name) + width(field.value)) < room - 500:
            fields.append(field)
            room -= needed
    return replace(card, lines=[clip(card.body, min(MAX_BODY - 600, room))] if card.lines else [], fields=fields)


def fitting_buttons(buttons: list[Button]) -> list[Button]:
    """Those that do not fit come back with /status on their character."""
    buttons = list({button.press: button for button in buttons}.values())
    if len(buttons) > MAX_BUTTONS:
        kept = sorted(buttons, key=lambda button: (bool(button.subjects), button.priority))[:MAX_BUTTONS]
        buttons = [button for button in buttons if button in kept]
    return [one if width(one.label) <= MAX_LABEL else replace(one, label=clip(one.label, MAX_LABEL)) for one in buttons]
