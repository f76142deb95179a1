"""State and journal entries, to and from the JSON that is stored."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import ConfigDict, JsonValue, TypeAdapter, ValidationError

from bot.rules.events import Event
from bot.rules.folding import fold
from bot.rules.models import Frozen
from bot.rules.sheets.character import Character
from bot.rules.table import FIRST_SCENE, Scene, Table
from bot.storage.rows import AT_THE_DOOR, FIGHTING, IN_CARE, TICKING, Admission, CharacterRow, TypeRow

CHARACTER_FORMAT = 1

# How much of a character a player may see: all, words without figures, or nothing.
Sight = Literal["open", "veiled", "hidden"]


class CastMember(NamedTuple):
    name: str
    sight: Sight


Cast = dict[int, CastMember]


@dataclass(frozen=True)
class Ask:
    """A request kept in the journal: a player's until the GM answers, or one that a button will go on with."""

    command: str
    options: dict[str, JsonValue]
    targets: list[int]
    # The characters that its other options name, by option.
    others: dict[str, list[int]] = field(default_factory=dict)
    # Which of its command's requests it is, when there are several.
    variant: str = ""
    # Numbers kept with it, such as checksums of the turn and the characters, to tell what has changed since.
    marks: dict[str, int] = field(default_factory=dict)
    # The character of the player who asks, if they have one.
    by: int | None = None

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
    # What a button on its reply would go on to do.
    sequel: Ask | None = None


@dataclass
class Footprint:
    """What a change wrote and what it relied on, by which undo tells the later changes that depend on it."""

    writes: set[str] = field(default_factory=set)
    reads: set[str] = field(default_factory=set)
    # The characters it was about, as opposed to those whose timers it moved.
    about: set[int] = field(default_factory=set)
    # What it changed in the order of play. Two changes may both affect it without depending on each other.
    affects: set[str] = field(default_factory=set)
    scenes: set[int] = field(default_factory=lambda: {FIRST_SCENE})


@dataclass
class Former:
    """What undo puts back. A character, a type or a scene that did not exist yet is None."""

    # The JSON of the table's fields that changed. Formats 1 and 2 kept them all.
    table: str | None = None
    characters: dict[int, CharacterRow | None] = field(default_factory=dict)
    types: dict[str, TypeRow | None] = field(default_factory=dict)
    footprint: Footprint | None = None
    # For an undo, whose former rows are what redo puts back: the entries it took back.
    undone: list[int] = field(default_factory=list)
    scenes: dict[int, Scene | None] = field(default_factory=dict)
    # The journal entry that it belongs to.
    entry: int = 0
    admissions: dict[str, Admission | None] = field(default_factory=dict)


class Memo(Frozen):
    """What a table remembers outside the game."""

    # A fact that a later version no longer keeps is forgotten, and the others stay.
    model_config = ConfigDict(extra="ignore")

    # Someone has entered real dice.
    by_hand: bool = False
    # Advice that is given once.
    told: frozenset[str] = frozenset()
    # The NPCs who gave their name up to a player, until the GM is told.
    renamed: frozenset[int] = frozenset()


STORY = TypeAdapter(Story)
FOOTPRINT = TypeAdapter(Footprint)
FORMER = TypeAdapter(Former)


def to_row(character: Character) -> CharacterRow:
    key = fold(character.name) + AT_THE_DOOR * (character.at_the_door)
    header = (character.id, key, character.name, character.owner, int(character.npc))
    known, body = int(character.revealed or not character.npc), character.body
    ticking = bool(character.offers) or body.ticking or body.cover
    activity = TICKING * ticking | FIGHTING * (character.seat is not None) | IN_CARE * (body.care is not None)
    return CharacterRow(*header, known, CHARACTER_FORMAT, character.model_dump_json(), activity, character.scene)


def read_character(data: str) -> Character:
    return Character.model_validate_json(data)


def read_table(data: str) -> Table:
    return Table.model_validate_json(data)


def from_row(row: CharacterRow) -> Character | None:
    """The row's character, or None if it cannot be read: one bad row must not take its table down."""
    if row.version != CHARACTER_FORMAT:
        return None
    try:
        character = read_character(row.data)
    except ValidationError:
        return None
    return character if character.id == row.id else None


def read_story(text: str) -> Story | None:
    try:
        return STORY.validate_json(text)
    except ValidationError:
        return None


def read_former(text: str | None) -> Former | None:
    try:
        return FORMER.validate_json(text) if text else None
    except ValidationError:
        return None
