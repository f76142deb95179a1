"""What stands under a card in the terminal: its pings, and what to type to press each control."""

from collections.abc import Callable

from bot.cards.markup import PLAIN
from bot.cards.model import Menu, Message

CHOICES_WIDTH = 90


def every_control(message: Message) -> str:
    """The controls as programs get them, with every choice of every menu."""
    return _listed(message, _choices)


def controls_in_brief(message: Message) -> str:
    """The controls as people get them. A turn card comes back at every turn, so its controls get a single line."""
    if not message.is_turn_card:
        return _listed(message, _first_choices)
    names = [*(f"{menu.name} …" for menu in message.card.menus), *(button.name for button in message.card.buttons)]
    return _lines(_pings(message), f":click {' | '.join(names)}" if names else "")


def _listed(message: Message, choices: Callable[[Menu], str]) -> str:
    menus = (f"[{menu.prompt}] :click {menu.name} {choices(menu)}" for menu in message.card.menus)
    buttons = (f"[{button.label}] :click {button.name}" for button in message.card.buttons)
    return _lines(_pings(message), *menus, "   ".join(buttons))


def _choices(menu: Menu) -> str:
    return " | ".join(choice.label for choice in menu.choices)


def _first_choices(menu: Menu) -> str:
    whole = _choices(menu)
    return whole if len(whole) <= CHOICES_WIDTH else f"{whole[:CHOICES_WIDTH].rpartition(' | ')[0]} | …"


def _pings(message: Message) -> str:
    return " ".join(map(PLAIN.user, (*message.pings, *message.roles)))


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
