"""Which function draws each kind of view."""

from collections.abc import Callable
from typing import Any, TypeVar

from bot.cards.model import Card, Message
from bot.cards.writer import Writer
from bot.core.views import Outcome, View

# The last argument asks for a brief form, when the whole one does not fit.
Draw = Callable[[Any, Writer, Outcome, bool], Card]
DrawMessages = Callable[[Any, Writer, Outcome], list[Message]]
D = TypeVar("D", bound=Draw)
A = TypeVar("A", bound=DrawMessages)

CARDS: dict[type[View], Draw] = {}
ANSWERS: dict[type[View], DrawMessages] = {}


def draws(view: type[View]) -> Callable[[D], D]:
    """Registers the card that shows a view in full. Every view has one."""

    def register(draw: D) -> D:
        CARDS[view] = draw
        return draw

    return register


def answers(view: type[View]) -> Callable[[A], A]:
    """Registers the messages for a view whose reply is not just that card: a shorter one, a ping, a file."""

    def register(answer: A) -> A:
        ANSWERS[view] = answer
        return answer

    return register
