"""A table's scenes, but for the first, which is in the table's own row."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass

from bot.storage.rows import SceneRow

_ROWS = f"SELECT {', '.join(SceneRow._fields)} FROM scenes WHERE table_id = ?"


@dataclass(slots=True)
class SceneRows:
    sql: sqlite3.Connection

    def _rows(self, condition: str, *values: object) -> list[SceneRow]:
        return [SceneRow(*row) for row in self.sql.execute(f"{_ROWS} {condition}", values)]

    def all(self, table: int) -> list[SceneRow]:
        return self._rows("ORDER BY id", table)

    def by_id(self, table: int, id_: int) -> SceneRow | None:
        return next(iter(self._rows("AND id = ?", table, id_)), None)

    def by_channel(self, table: int, channel: int) -> SceneRow | None:
        return next(iter(self._rows("AND channel = ?", table, str(channel))), None)

    def replace(self, table: int, rows: Mapping[int, SceneRow | None]) -> None:
        """Writes each scene, or deletes it if it is None. A rewritten scene keeps the place of its turn card."""
        query = """
            INSERT INTO scenes (table_id, id, channel, data) VALUES (?, ?, ?, ?)
            ON CONFLICT (table_id, id) DO UPDATE SET channel = excluded.channel, data = excluded.data"""
        self.sql.executemany(query, [(table, row.id, row.channel, row.data) for row in rows.values() if row])
        gone = [(table, id_) for id_, row in rows.items() if row is None]
        self.sql.executemany("DELETE FROM scenes WHERE table_id = ? AND id = ?", gone)
