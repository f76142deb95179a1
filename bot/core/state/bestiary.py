"""A table's NPC types and encounters, which share their names, and what one command did to them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from bot.parsing.words import loose, nearest
from bot.rules.folding import fold
from bot.rules.limits import MAX_ENCOUNTERS, MAX_TYPES
from bot.rules.refusal import Refusal
from bot.rules.sheets.bestiary import Encounter, NpcType
from bot.rules.system import System
from bot.storage.queries.bestiary import Types
from bot.storage.rows import TypeRow

NAMES_LISTED = 10


class Bestiary:
    def __init__(self, queries: Types, table: int, system: System[Any]) -> None:
        self._queries, self._table, self._system = queries, table, system
        self.changed: dict[str, TypeRow | None] = {}
        self._stored_names: dict[bool, dict[str, str]] = {}

    def names(self) -> dict[str, str]:
        """The names of the encounters and the types, by key, as the command leaves them."""
        return self.encounter_names() | self.type_names()

    def type_names(self) -> dict[str, str]:
        return self._names(encounter=False)

    def encounter_names(self) -> dict[str, str]:
        return self._names(encounter=True)

    def _names(self, *, encounter: bool) -> dict[str, str]:
        if encounter not in self._stored_names:
            self._stored_names[encounter] = self._queries.names(self._table, encounter=encounter)
        kept = {key: name for key, name in self._stored_names[encounter].items() if key not in self.changed}
        return kept | {key: row.name for key, row in self.changed.items() if row and row.encounter == encounter}

    def formers(self) -> dict[str, TypeRow | None]:
        return {key: self._queries.by_key(self._table, key) for key in self.changed}

    def all(self) -> list[NpcType]:
        return [found for row in self._queries.all(self._table) if not row.encounter and (found := self._read(row))]

    def key_of(self, text: str, among: Mapping[str, str] | None = None) -> str:
        """The key of the type or the encounter that a text names. A unique prefix will do."""
        names, typed = self.names() if among is None else among, loose(text)
        keys = [fold(text)] if fold(text) in names else [key for key in names if typed and loose(key).startswith(typed)]
        return one_type_among(text, keys, names)

    def find(self, text: str) -> NpcType:
        row = self._row(self.key_of(text, self.type_names()))
        if row is None or (found := self._read(row)) is None:
            raise Refusal("unreadable-type", text=text)
        return found

    def encounter(self, name: str) -> Encounter | None:
        if not ((row := self._row(fold(name))) and row.encounter):
            return None
        try:
            return Encounter.model_validate_json(row.data)
        except ValidationError:
            raise Refusal("unreadable-type", text=name) from None

    def encounters(self) -> dict[str, Encounter]:
        """The encounters that can be read, by key."""
        found = {}
        for key, name in self.encounter_names().items():
            with suppress(Refusal):
                found[key] = self.encounter(name)
        return {key: one for key, one in found.items() if one}

    def save(self, types: list[NpcType]) -> None:
        encounters = self.encounter_names()
        if taken := next((one.name for one in types if fold(one.name) in encounters), None):
            raise Refusal("type-name-taken", name=taken)
        self._put(types)

    def save_encounters(self, encounters: list[Encounter]) -> None:
        types = self.type_names()
        if taken := next((one.name for one in encounters if fold(one.name) in types), None):
            raise Refusal("encounter-name-taken", name=taken)
        self._put(encounters)

    def _put(self, entries: Iterable[NpcType | Encounter]) -> None:
        for one in entries:
            key = fold(one.name)
            self.changed[key] = TypeRow(key, one.name, one.model_dump_json(), int(isinstance(one, Encounter)))
        self.require_room()

    def require_room(self) -> None:
        if len(self.type_names()) > MAX_TYPES:
            raise Refusal("too-many-types", limit=MAX_TYPES)
        if len(self.encounter_names()) > MAX_ENCOUNTERS:
            raise Refusal("too-many-encounters", limit=MAX_ENCOUNTERS)

    def _row(self, key: str) -> TypeRow | None:
        return self.changed[key] if key in self.changed else self._queries.by_key(self._table, key)

    def _read(self, row: TypeRow) -> NpcType | None:
        with suppress(ValidationError):
            return NpcType.model_validate_json(row.data, context=self._system)
        return None


def one_type_among(text: str, keys: list[str], names: Mapping[str, str]) -> str:
    """The only one of the keys that the text may mean. With none, the refusal suggests the nearest of `names`."""
    if len(keys) > 1:
        raise Refusal("which-type", text=text, names=[names[key] for key in keys[:NAMES_LISTED]])
    if keys:
        return keys[0]
    if near := nearest(fold(text), names):
        raise Refusal("unknown-type-near", text=text, name=names[near])
    raise Refusal("unknown-type", text=text)
