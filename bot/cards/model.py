"""A reply, before Discord or the terminal gives it its final form."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.requests.press import Press

# A card takes the colour of its worst news, from "info" to "dead". The others are kinds of card. No result is ever
# edited into a "waiting" card, such as a reminder: what is done from it is posted as a new message.
Tone = Literal["info", "well", "hurt", "down", "dying", "dead", "refused", "turn", "waiting"]
Emphasis = Literal["primary", "secondary", "success", "danger"]


class Field(NamedTuple):
    name: str
    value: str


@dataclass(frozen=True)
class Button:
    press: Press
    label: str
    # What `:click` calls it, and the characters it is about, the main one first.
    name: str
    subjects: tuple[str, ...] = ()
    emphasis: Emphasis = "secondary"
    # When not all fit, those with the lowest number stay.
    priority: int = 1


class Choice(NamedTuple):
    value: str
    label: str
    about: str = ""
    chosen: bool = False
    # Another name for it in `:click`: its kind, then which one, as in "stabilize Léa".
    name: str = ""


@dataclass(frozen=True)
class Menu:
    press: Press
    prompt: str
    # What `:click` calls it.
    name: str
    choices: tuple[Choice, ...]
    most: int = 1


@dataclass
class Card:
    title: str
    lines: list[str] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    tone: Tone = "info"
    footer: str = ""
    buttons: list[Button] = field(default_factory=list)
    menus: list[Menu] = field(default_factory=list)
    thumbnail: str | None = None
    # For a card that is drawn whole from the state, what it shows, such as "test 12". Its copies are kept alike.
    shows: str = ""

    @property
    def body(self) -> str:
        return "\n".join(self.lines)

    def as_text(self) -> str:
        parts = [self.title, self.body, *(f"\n{name}\n{value}" for name, value in self.fields), self.footer]
        return "\n".join(part for part in parts if part)


class File(NamedTuple):
    name: str
    data: bytes
    # True for an export, False for a reply that was too long for a card.
    keepsake: bool = False


class Picture(NamedTuple):
    """A PNG that is slow to draw. The message goes without it, and gets it afterwards."""

    name: str
    draw: Callable[[], bytes]
    alt: str = ""


def passes_the_turn(press: Press) -> bool:
    """Whether it is a turn card's End my turn. A reminder has that button too, but there its id names a character."""
    return press.action == "next" and not press.character


@dataclass
class Message:
    card: Card
    private: bool
    file: File | None = None
    pings: list[str] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)
    # The message's other cards, shown above `card`. Only `card` carries controls.
    above: list[Card] = field(default_factory=list)
    picture: Picture | None = None
    # It is posted as a new message even if it pings nobody, and is never merged into the card that was pressed.
    news: bool = False

    @property
    def cards(self) -> list[Card]:
        return [*self.above, self.card]

    @property
    def is_turn_card(self) -> bool:
        return any(passes_the_turn(button.press) for button in self.card.buttons)
