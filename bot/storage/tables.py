"""Game tables."""

import sqlite3
from dataclasses import dataclass

from bot.storage.rows import TableRow

_SELECT = f"SELECT {', '.join(TableRow._fields)} FROM tables"


@dataclass(slots=True)
class Tables:
    sql: sqlite3.Connection

    def find(self, guild: int, channel: int) -> TableRow | None:
        """The channel's own table, or else the server's."""
        query = f"{_SELECT} WHERE guild = ? AND channel IN (0, ?) ORDER BY channel DESC LIMIT 1"
        row = self.sql.execute(query, (guild, channel)).fetchone()
        return TableRow(*row) if row else None

    def of_guild(self, guild: int) -> list[TableRow]:
        return [TableRow(*row) for row in self.sql.execute(f"{_SELECT} WHERE guild = ? ORDER BY id", (guild,))]

    def add(self, guild: int, channel: int, data: str) -> int:
        query = "INSERT INTO tables (guild, channel, data) VALUES (?, ?, ?)"
        return self.sql.execute(query, (guild, channel, data)).lastrowid or 0

    def save(self, row: TableRow) -> None:
        query = "UPDATE tables SET gm_role = ?, last_gm = ?, last_character = ?, data = ? WHERE id = ?"
        self.sql.execute(query, (row.gm_role, row.last_gm, row.last_character, row.data, row.id))

    def place_tracker(self, table: int, channel: int | None, message: int | None) -> None:
        query = "UPDATE tables SET tracker_channel = ?, tracker_message = ? WHERE id = ?"
        self.sql.execute(query, (channel, message, table))

    def erase(self, table: int) -> None:
        """With its characters, journal and reminders."""
        self.sql.execute("DELETE FROM tables WHERE id = ?", (table,))
