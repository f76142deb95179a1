"""State and journal entries, to and from the JSON that is stored."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import JsonValue, TypeAdapter, ValidationError

from bot.parsing.words import fold
from bot.rules.character import Character
from bot.rules.events import Event
from bot.storage.rows import IN_CARE, SEATED, TICKING, CharacterRow

CHARACTER_FORMAT = 1

# How much of a character a player may see: all, words without figures, or nothing.
Sight = Literal["open", "veiled", "hidden"]


class Member(NamedTuple):
    name: str
    sight: Sight


Cast = dict[int, Member]


@dataclass(frozen=True)
class Ask:
    """A player's request, kept until the GM answers."""

    command: str
    options: dict[str, JsonValue]
    targets: list[int]
    # The characters that its other options name, by option.
    others: dict[str, list[int]] = field(default_factory=dict)

    @property
    def involved(self) -> set[int]:
        return {*self.targets, *(id_ for ids in self.others.values() for id_ in ids)}


@dataclass
class Story:
    """What /history shows of a command."""

    events: list[Event]
    cast: Cast
    # Events left out of a very long command.
    cut: int = 0
    ask: Ask | None = None


@dataclass
class Former:
    """What undo puts back. A character that did not exist yet is None."""

    table: str | None = None
    characters: dict[int, CharacterRow | None] = field(default_factory=dict)


STORY = TypeAdapter(Story)
FORMER = TypeAdapter(Former)


def sight(character: Character) -> Sight:
    return "open" if not character.npc else "veiled" if character.revealed else "hidden"


def to_row(character: Character) -> CharacterRow:
    header = (character.id, fold(character.name), character.name, character.owner, int(character.npc))
    known, body = int(sight(character) != "hidden"), character.body
    ticking = bool(character.offers) or body.ticking
    activity = TICKING * ticking | SEATED * (character.seat is not None) | IN_CARE * (body.care is not None)
    return CharacterRow(*header, known, CHARACTER_FORMAT, character.model_dump_json(), activity)


def from_row(row: CharacterRow) -> Character | None:
    """None for a row that cannot be read: it must not take its table down."""
    if row.version != CHARACTER_FORMAT:
        return None
    try:
        character = Character.model_validate_json(row.data)
    except ValidationError:
        return None
    return character if character.id == row.id else None
