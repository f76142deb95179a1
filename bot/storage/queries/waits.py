"""Who is being waited for, and when to remind them."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from bot.storage.queries.reminders import DueReminders
from bot.storage.rows import Shards, WaitRow

_OURS = """
    FROM waits JOIN tables ON tables.id = table_id
    WHERE due IS NOT NULL AND (guild >> 22) % ? IN (SELECT value FROM json_each(?))"""


@dataclass(slots=True)
class Waits:
    sql: sqlite3.Connection

    def begin(self, table: int, waits: Iterable[WaitRow], channel: int, now: float, delay: int | None) -> None:
        query = "INSERT OR REPLACE INTO waits VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)"
        self.sql.executemany(query, [(table, *wait, channel, now, delay and now + delay) for wait in waits])

    def end(self, table: int, keys: Iterable[str]) -> None:
        self.sql.executemany("DELETE FROM waits WHERE table_id = ? AND key = ?", [(table, key) for key in keys])

    def set_delay(self, table: int, delay: int | None) -> None:
        self.sql.execute("UPDATE waits SET due = since + ? WHERE table_id = ?", (delay, table))

    def start_afresh(self, table: int, user: str, now: float, delay: int) -> None:
        """Restarts the waits of a player who has acted since their reminder, so that the next one is not the GM's."""
        query = "UPDATE waits SET reminded = 0, since = ?, due = ? WHERE table_id = ? AND user = ? AND reminded = 1"
        self.sql.execute(query, (now, now + delay, table, user))

    def forget(self, table: int, user: str, requests: Iterable[int]) -> None:
        """Ends the waits for a user, and for the requests of these entries."""
        self.sql.execute("DELETE FROM waits WHERE table_id = ? AND user = ?", (table, user))
        self.end(table, (f"request:{seq}" for seq in requests))

    def next_due(self, shards: Shards) -> float | None:
        query = f"SELECT due {_OURS} ORDER BY due LIMIT 1"
        row = self.sql.execute(query, (shards.total, json.dumps(shards.ids))).fetchone()
        return float(row[0]) if row else None

    @property
    def reminders(self) -> DueReminders:
        return DueReminders(self.sql)
