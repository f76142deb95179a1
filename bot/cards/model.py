"""A reply, before Discord or the terminal gives it its final form."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.requests.press import Press

# From the mildest to the gravest: a card takes the colour of its worst news.
Tone = Literal["info", "well", "hurt", "down", "dying", "dead", "refused", "turn"]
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
    # What `:click` calls it, besides its label: its kind, then what tells it from others of that kind.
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

    @property
    def body(self) -> str:
        return "\n".join(self.lines)

    def as_text(self) -> str:
        parts = [self.title, self.body, *(f"\n{name}\n{value}" for name, value in self.fields), self.footer]
        return "\n".join(part for part in parts if part)


class File(NamedTuple):
    name: str
    data: bytes
    # An export, as opposed to the long form of a reply.
    keepsake: bool = False


class Picture(NamedTuple):
    """A PNG that is slow to draw. The message goes without it, and gets it afterwards."""

    name: str
    draw: Callable[[], bytes]
    alt: str = ""


def passes_the_turn(press: Press) -> bool:
    """Whether it is a turn card's Next. The one that names a character is a reminder's."""
    return press.action == "next" and not press.character


@dataclass
class Message:
    card: Card
    private: bool
    file: File | None = None
    pings: list[str] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)
    # Earlier cards of the same message. The controls are all the last one's.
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
