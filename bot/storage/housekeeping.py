"""Servers that the bot has left, and small facts about the installation."""

import sqlite3
from collections.abc import Collection
from dataclasses import dataclass

from bot.storage.rows import Shards


@dataclass(slots=True)
class Housekeeping:
    sql: sqlite3.Connection

    def fact(self, key: str) -> str | None:
        row = self.sql.execute("SELECT value FROM facts WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    def set_fact(self, key: str, value: str) -> None:
        self.sql.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (key, value))

    def left(self, guild: int, now: float) -> None:
        self.sql.execute("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild, now))

    def joined(self, guild: int) -> None:
        self.sql.execute("DELETE FROM departures WHERE guild = ?", (guild,))

    def reconcile(self, shards: Shards, present: Collection[int], now: float) -> None:
        """Catches up with the servers joined or left while the bot was off. Server 0 is the terminal's."""
        for (guild,) in self.sql.execute("SELECT guild FROM departures").fetchall():
            if guild in present:
                self.joined(guild)
        for (guild,) in self.sql.execute("SELECT DISTINCT guild FROM tables WHERE guild != 0").fetchall():
            if shards.holds(guild) and guild not in present:
                self.left(guild, now)

    def purge(self, shards: Shards, before: float) -> list[int]:
        departed = self.sql.execute("SELECT guild FROM departures WHERE at <= ?", (before,)).fetchall()
        guilds = [guild for (guild,) in departed if shards.holds(guild)]
        for guild in guilds:
            self.sql.execute("DELETE FROM tables WHERE guild = ?", (guild,))
            self.joined(guild)
        return guilds
