"""A reply, before Discord or the terminal gives it its final form."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.requests.press import Press

# From the mildest to the gravest: a card takes the colour of its worst news.
Tone = Literal["info", "well", "hurt", "down", "dying", "dead", "refused"]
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


@dataclass
class Card:
    title: str
    lines: list[str] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    tone: Tone = "info"
    footer: str = ""
    buttons: list[Button] = field(default_factory=list)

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


@dataclass
class Message:
    card: Card
    private: bool
    file: File | None = None
    pings: list[str] = field(default_factory=list)
