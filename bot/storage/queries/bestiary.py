"""NPC types and encounters."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass

from bot.storage.rows import TypeRow

_ROWS = "SELECT key, name, data, encounter FROM bestiary WHERE table_id = ?"


@dataclass(slots=True)
class Types:
    sql: sqlite3.Connection

    def by_key(self, table: int, key: str) -> TypeRow | None:
        row = self.sql.execute(f"{_ROWS} AND key = ?", (table, key)).fetchone()
        return TypeRow(*row) if row else None

    def all(self, table: int) -> list[TypeRow]:
        return [TypeRow(*row) for row in self.sql.execute(f"{_ROWS} ORDER BY key", (table,))]

    def names(self, table: int, *, encounter: bool) -> dict[str, str]:
        """The names of the types, or of the encounters, by key."""
        query = "SELECT key, name FROM bestiary WHERE table_id = ? AND encounter = ? ORDER BY key"
        return dict(self.sql.execute(query, (table, encounter)))

    def replace(self, table: int, rows: Mapping[str, TypeRow | None]) -> None:
        self.sql.executemany("DELETE FROM bestiary WHERE table_id = ? AND key = ?", [(table, key) for key in rows])
        self.sql.executemany(
            "INSERT INTO bestiary VALUES (?, ?, ?, ?, ?)", [(table, *row) for row in rows.values() if row]
        )
