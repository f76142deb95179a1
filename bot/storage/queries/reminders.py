"""The waits whose reminder is due, and what became of each."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from bot.storage.rows import DueWait, Shards

# Seconds after which a reminder that was neither sent nor refused is due again.
RETRY_AFTER = 30
# A value of the column `reminded`: Discord refused the reminder for good, and the GM has yet to be told.
_REFUSED = 2
_ONE = "table_id = ?1 AND key = ?2"


@dataclass(slots=True)
class DueReminders:
    sql: sqlite3.Connection

    def take(self, shards: Shards, now: float) -> list[DueWait]:
        query = """
            SELECT guild, waits.channel, kind, waits.name, user, gm_role, last_gm, data, table_id, key, reminded
            FROM waits JOIN tables ON tables.id = table_id
            WHERE due <= ? AND (guild >> 22) % ? IN (SELECT value FROM json_each(?)) ORDER BY due LIMIT 1000"""
        due = [DueWait(*row) for row in self.sql.execute(query, (now, shards.total, json.dumps(shards.ids)))]
        later = [(wait.table, wait.key, now + RETRY_AFTER) for wait in due]
        self.sql.executemany(f"UPDATE waits SET due = ?3 WHERE {_ONE}", later)
        return due

    def sent(self, waits: Iterable[DueWait], now: float) -> None:
        """Once a player has been reminded, the wait starts again, to remind the GM. Any other wait ends."""
        again = f"""
            UPDATE waits SET reminded = 1, since = ?3,
                due = ?3 + (SELECT json_extract(data, '$.reminder') FROM tables WHERE id = ?1 AND json_valid(data))
            WHERE {_ONE}"""
        for wait in waits:
            if wait.user not in (None, wait.last_gm) and not wait.reminded:
                self.sql.execute(again, (wait.table, wait.key, now))
            else:
                self.sql.execute(f"DELETE FROM waits WHERE {_ONE}", (wait.table, wait.key))

    def refused(self, waits: Iterable[DueWait]) -> None:
        query = f"UPDATE waits SET due = NULL, reminded = {_REFUSED} WHERE {_ONE}"
        self.sql.executemany(query, [(wait.table, wait.key) for wait in waits])

    def untold(self) -> list[tuple[int, int]]:
        """The table and the channel of each refused reminder."""
        return self.sql.execute(f"SELECT DISTINCT table_id, channel FROM waits WHERE reminded = {_REFUSED}").fetchall()

    def told(self, table: int) -> None:
        self.sql.execute(f"DELETE FROM waits WHERE table_id = ? AND reminded = {_REFUSED}", (table,))
