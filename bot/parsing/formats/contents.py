"""What a file holds, once read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.parsing.names import clean_name, stored_name
from bot.parsing.reader.results import ReadSheet, Remark
from bot.rules.admission import AdmissionStatus
from bot.rules.folding import fold
from bot.rules.limits import MAX_CHARACTERS
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.bestiary import Encounter, NpcType
from bot.rules.sheets.character import Character
from bot.rules.sheets.editing import gauges, new_sheet, updated
from bot.rules.systems import SYSTEMS
from bot.rules.table import Scene, Table

# By name, the character whom a sheet is a newer copy of.
Former = Callable[[str], Character | None]


@dataclass
class FileContents:
    characters: list[Character] = field(default_factory=list)
    # Only a table's export has one.
    table: Table | None = None
    # What the user should know: a kind of note, and the text from the file that it is about.
    notes: list[tuple[str, str]] = field(default_factory=list)
    _keys: set[str] = field(default_factory=set)
    # A table's bestiary.
    types: list[NpcType] = field(default_factory=list)
    encounters: list[Encounter] = field(default_factory=list)
    # A table's scenes after the first, and the server whose channels they name.
    scenes: list[Scene] = field(default_factory=list)
    server: str = ""
    # By user: who has a seat at that table, waits for one, or may not have one.
    seats: dict[str, AdmissionStatus] = field(default_factory=dict)
    # How its sheets were read.
    remarks: list[Remark] = field(default_factory=list)
    # Those whom a roster's wounds put down, which may mean that its figures are the monitors' sizes.
    down: list[str] = field(default_factory=list)
    # By its name, the master of each companion in a character's export.
    masters: dict[str, Character] = field(default_factory=dict)
    former: Former = field(default=lambda _: None, compare=False)

    def add(self, character: Character) -> None:
        character.name = stored_name(character.name)
        # One who waits for a seat may bear a hidden NPC's name.
        if (key := fold(character.name) + "," * (character.presence == "waiting")) in self._keys:
            raise Refusal("name-twice", name=character.name)
        if len(self.characters) >= MAX_CHARACTERS:
            raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
        self._keys.add(key)
        self.characters.append(character)

    def add_sheet(self, system: SystemName, name: str, read: ReadSheet) -> Character:
        """A newer copy changes only what it gives, and keeps the character's id."""
        rules, former = SYSTEMS[system], self.former(name)
        given = {stat: value for stat, value in read.stats.items() if stat not in rules.body.GAUGES}
        stats = dict(former.body.sheet if former else ()) | given
        sheet = new_sheet(rules, stats, read.skills, read.weapons, read.notes, read.rolls, read.counters)
        body = updated(rules, former.body if former else rules.new_body(sheet), sheet, gauges(rules, read.stats))
        self.add(character := Character(id=former.id if former else 0, name=clean_name(name), body=body))
        return character

    def note(self, kind: str, text: str) -> None:
        if len(self.notes) < MAX_CHARACTERS and (kind, text[:64]) not in self.notes:
            self.notes.append((kind, text[:64]))

    def note_text(self, text: str) -> None:
        for line in text.split("\n", MAX_CHARACTERS):
            if any(map(str.isalnum, line[:64])):
                self.note("text", line.strip())


@contextmanager
def located(place: str, number: int) -> Iterator[None]:
    """Adds to a refusal the row or the entry of the file that caused it."""
    try:
        yield
    except Refusal as cause:
        raise Refusal(f"in-{place}", number=number, cause=cause) from None
