"""The characters that one command has loaded, and what it did to them. Its lists are of the scene being played."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from bot.core.state.records import from_row, to_row
from bot.core.workers.effort import Effort
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.character import Character
from bot.rules.table import FIRST_SCENE
from bot.storage.queries.characters import Characters
from bot.storage.rows import FIGHTING, IN_CARE, TICKING, CharacterRow

_INCIDENTAL = ("offers", "weapon", "stance", "picks", "picked_at", "deeds", "known_to")
_essentials = attrgetter(*(name for name in Character.model_fields if name not in _INCIDENTAL), "fate", "waiting")
_ANY = TICKING | FIGHTING | IN_CARE


@dataclass(slots=True)
class Slot:
    id: int
    stored: CharacterRow | None
    # As the command found them, and as they are now.
    before: Character | None = None
    character: Character | None = None
    # Kept as it is, for a row that cannot be read.
    unreadable: CharacterRow | None = None

    @property
    def matters(self) -> bool:
        """Whether there is something to undo. An offer of a reroll, or the weapon in hand, does not count."""
        before, after = self.before, self.character
        if before is None or after is None:
            return True
        return _essentials(before) != _essentials(after)


class Roster:
    def __init__(self, queries: Characters, table: int, system: SystemName, effort: Effort) -> None:
        self._queries, self._table, self._system, self._effort = queries, table, system, effort
        self._slots: dict[int, Slot] = {}
        self.scene = FIRST_SCENE
        # By scene, the bits of activity whose characters are loaded.
        self._loaded = Counter[int]()

    def _slot(self, row: CharacterRow) -> Slot:
        if row.id not in self._slots:
            self._effort.spend()
            character = from_row(row)
            if character is None or character.body.system != self._system:
                self._slots[row.id] = Slot(row.id, row, unreadable=row)
            else:
                self._slots[row.id] = Slot(row.id, row, character.clone(), character)
        return self._slots[row.id]

    def _slot_of(self, id_: int) -> Slot:
        if id_ in self._slots:
            return self._slots[id_]
        row = self._queries.by_id(self._table, id_)
        return self._slot(row) if row else self._slots.setdefault(id_, Slot(id_, None))

    def _readable(self, rows: Iterable[CharacterRow]) -> list[Character]:
        return [character for row in rows if (character := self._slot(row).character)]

    def load(self, row: CharacterRow) -> Character:
        if (character := self._slot(row).character) is None:
            raise Refusal("unreadable", name=row.name)
        return character

    def get(self, id_: int | None) -> Character | None:
        return None if id_ is None else self._slot_of(id_).character

    def exists(self, id_: int | None) -> bool:
        """Whether the character exists, even if their row cannot be read."""
        return id_ is not None and bool((slot := self._slot_of(id_)).character or slot.unreadable)

    def some(self, ids: Iterable[int | None]) -> list[Character]:
        """The characters with these ids, less those that no longer exist."""
        return [character for id_ in ids if (character := self.get(id_))]

    def before(self, id_: int) -> Character | None:
        """The character as they were when the command began."""
        return self._slot_of(id_).before

    def all(self) -> list[Character]:
        self._readable(self._queries.in_scene(self._table, self.scene))
        return self._loaded_characters()

    def everyone(self) -> list[Character]:
        """The characters of all scenes."""
        self._readable(self._queries.all(self._table))
        return [slot.character for _, slot in sorted(self._slots.items()) if slot.character]

    def in_memory(self) -> list[Character]:
        """The characters that the command has loaded so far, in all scenes."""
        return [slot.character for slot in self._slots.values() if slot.character]

    def active(self) -> list[Character]:
        """The fighters, the patients and whoever has a timer running, with any character loaded already."""
        return self._with(TICKING | FIGHTING | IN_CARE)

    def fighters(self) -> list[Character]:
        return [character for character in self._with(FIGHTING) if character.seat]

    def patients(self) -> list[Character]:
        return [character for character in self._with(IN_CARE) if character.body.care]

    def _with(self, bits: int) -> list[Character]:
        if bits & ~self._loaded[self.scene]:
            self._readable(self._queries.active(self._table, bits, self.scene))
            self._loaded[self.scene] |= bits
        return self._loaded_characters()

    def _loaded_characters(self) -> list[Character]:
        loaded = (slot.character for _, slot in sorted(self._slots.items()))
        return [character for character in loaded if character and character.scene == self.scene]

    def party(self) -> list[Character]:
        """The scene's party: the player characters who are present, less the companions."""
        return [one for one in self._readable(self._queries.players(self._table, self.scene)) if one.in_party]

    def owned_by(self, user: str) -> list[Character]:
        """The user's player characters in all scenes, companions included."""
        return self._readable(self._queries.owned_by(self._table, user))

    def played_by(self, user: str) -> list[Character]:
        """The user's player characters in all scenes, without their companions."""
        return [one for one in self.owned_by(user) if one.master is None]

    def companions(self, masters: Iterable[int]) -> list[Character]:
        """The companions of the characters with these ids, in order of creation."""
        slots = [slot for slot in map(self._slot_of, masters) if not (slot.character and slot.character.master)]
        for npc in {slot.stored.npc for slot in slots if slot.stored}:
            self._readable(self._queries.companions(self._table, npc, [slot.id for slot in slots]))
        ids = {slot.id for slot in slots}
        return sorted((one for one in self.in_memory() if one.master in ids), key=attrgetter("id"))

    def with_companions(self, characters: Sequence[Character]) -> list[Character]:
        """These characters, then their companions."""
        companions = self.companions(one.id for one in characters)
        return list({one.id: one for one in (*characters, *companions)}.values())

    def loaded(self) -> list[Slot]:
        return list(self._slots.values())

    def unreadable(self) -> list[CharacterRow]:
        return [slot.unreadable for slot in self._slots.values() if slot.unreadable]

    def put(self, character: Character) -> None:
        slot = self._slot_of(character.id)
        slot.character, slot.unreadable = character, None

    def put_row(self, id_: int, row: CharacterRow | None) -> None:
        """Puts a stored row back, or with None removes the character."""
        slot = self._slot_of(id_)
        slot.character = from_row(row) if row else None
        slot.unreadable = None if slot.character else row

    def changes(self) -> Iterator[tuple[Slot, CharacterRow | None]]:
        """Each slot that must be written, with its new row, or None for a deletion."""
        for slot in list(self._slots.values()):
            # An unchanged row of format 1 is written all the same, since it does not record its activity.
            if slot.character and slot.character == slot.before and slot.stored and slot.stored.activity != _ANY:
                continue
            row = to_row(slot.character) if slot.character else slot.unreadable
            if row != slot.stored:
                yield slot, row
