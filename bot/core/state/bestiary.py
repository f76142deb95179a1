"""A table's NPC types, and what one command did to them."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from bot.parsing.words import loose, nearest
from bot.rules.folding import fold
from bot.rules.limits import MAX_TYPES
from bot.rules.refusal import Refusal
from bot.rules.sheets.bestiary import NpcType
from bot.rules.system import System
from bot.storage.queries.bestiary import Types
from bot.storage.rows import TypeRow

NAMES_LISTED = 10


class Bestiary:
    def __init__(self, queries: Types, table: int, system: System[Any] | None = None) -> None:
        self._queries, self._table, self._system = queries, table, system
        self.changed: dict[str, TypeRow | None] = {}

    def names(self) -> dict[str, str]:
        """By key, as the command leaves them."""
        names = self._queries.names(self._table) | {key: row.name for key, row in self.changed.items() if row}
        return {key: name for key, name in names.items() if self.changed.get(key, name)}

    def formers(self) -> dict[str, TypeRow | None]:
        return {key: self._queries.by_key(self._table, key) for key in self.changed}

    def all(self) -> list[NpcType]:
        return [found for row in self._queries.all(self._table) if (found := self._read(row))]

    def key_of(self, text: str) -> str:
        """A unique prefix will do."""
        names, typed = self.names(), loose(text)
        keys = [fold(text)] if fold(text) in names else [key for key in names if typed and loose(key).startswith(typed)]
        if len(keys) > 1:
            raise Refusal("which-type", text=text, names=[names[key] for key in keys[:NAMES_LISTED]])
        if not keys:
            near = nearest(fold(text), names)
            raise (
                Refusal("unknown-type-near", text=text, name=names[near])
                if near
                else Refusal("unknown-type", text=text)
            )
        return keys[0]

    def find(self, text: str) -> NpcType:
        key = self.key_of(text)
        row = self.changed.get(key) or self._queries.by_key(self._table, key)
        if row is None or (found := self._read(row)) is None:
            raise Refusal("unreadable-type", text=text)
        return found

    def save(self, types: list[NpcType]) -> None:
        self.changed |= {fold(one.name): TypeRow(fold(one.name), one.name, one.model_dump_json()) for one in types}
        self.require_room()

    def require_room(self) -> None:
        if len(self.names()) > MAX_TYPES:
            raise Refusal("too-many-types", limit=MAX_TYPES)

    def _read(self, row: TypeRow) -> NpcType | None:
        with suppress(ValidationError):
            return NpcType.model_validate_json(row.data, context=self._system)
        return None
