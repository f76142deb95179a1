"""Game tables."""

import sqlite3
from dataclasses import dataclass

from bot.storage.rows import TableRow

_SELECT = f"SELECT {', '.join(TableRow._fields)} FROM tables"
_OPEN = f"""
    SELECT {", ".join(TableRow._fields)},
        (SELECT max(seq) FROM journal WHERE table_id = tables.id),
        EXISTS (SELECT 1 FROM journal WHERE interaction = ?3)
    FROM tables WHERE id = coalesce(
        (SELECT id FROM tables WHERE guild = ?1 AND channel = ?2),
        (SELECT table_id FROM joined_channels WHERE guild = ?1 AND channel = ?2),
        (SELECT id FROM tables WHERE guild = ?1 AND channel = 0)
    )"""


@dataclass(slots=True)
class Tables:
    sql: sqlite3.Connection

    def open(self, guild: int, channel: int, interaction: int | None) -> tuple[TableRow | None, int, bool]:
        """The channel's table, its last entry, and whether the interaction is journalled.

        That is its own table, or the one that it has joined, or else the server's.
        """
        found = self.sql.execute(_OPEN, (guild, channel, interaction)).fetchone()
        return (TableRow(*found[:-2]), found[-2] or 0, bool(found[-1])) if found else (None, 0, False)

    def of_guild(self, guild: int) -> list[TableRow]:
        return [TableRow(*row) for row in self.sql.execute(f"{_SELECT} WHERE guild = ? ORDER BY id", (guild,))]

    def last_entries(self, guild: int) -> dict[int, int | None]:
        """The number of each table's last entry, by table. While these stay the same, no table has changed."""
        query = "SELECT id, (SELECT max(seq) FROM journal WHERE table_id = tables.id) FROM tables WHERE guild = ?"
        return dict(self.sql.execute(query, (guild,)))

    def add(self, guild: int, channel: int, data: str) -> int:
        self.detach(guild, channel)
        query = "INSERT INTO tables (guild, channel, data) VALUES (?, ?, ?)"
        return self.sql.execute(query, (guild, channel, data)).lastrowid or 0

    def save(self, row: TableRow) -> None:
        query = """
            UPDATE tables SET gm_role = ?, last_gm = ?, last_character = ?, data = ?, memo = ?, name = ? WHERE id = ?"""
        self.sql.execute(query, (row.gm_role, row.last_gm, row.last_character, row.data, row.memo, row.name, row.id))

    def join(self, guild: int, channel: int, table: int) -> None:
        self.sql.execute("INSERT OR REPLACE INTO joined_channels VALUES (?, ?, ?)", (guild, channel, table))

    def detach(self, guild: int, channel: int) -> None:
        self.sql.execute("DELETE FROM joined_channels WHERE guild = ? AND channel = ?", (guild, channel))

    def place_turn_card(self, table: int, channel: int | None, message: int | None, scene: int = 0) -> None:
        place = "SET tracker_channel = ?, tracker_message = ?"
        if scene:
            self.sql.execute(f"UPDATE scenes {place} WHERE table_id = ? AND id = ?", (channel, message, table, scene))
        else:
            self.sql.execute(f"UPDATE tables {place} WHERE id = ?", (channel, message, table))

    def erase(self, table: int) -> None:
        """Deletes the table, with its characters, scenes, bestiary, journal and reminders."""
        self.sql.execute("DELETE FROM tables WHERE id = ?", (table,))
