"""Servers that the bot has left, and small facts about the installation."""

import sqlite3
from collections.abc import Collection
from dataclasses import dataclass

from bot.rules.limits import DAY
from bot.storage.rows import Shards

# Discord does not say when a server that has only the commands removes them. After this long unused, it counts as left.
SILENCE = 30 * DAY
_USED, _ERASED = "used:", "erased-since-rebuild"


@dataclass(slots=True)
class Housekeeping:
    sql: sqlite3.Connection

    def fact(self, key: str) -> str | None:
        row = self.sql.execute("SELECT value FROM facts WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    def set_fact(self, key: str, value: str) -> None:
        self.sql.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (key, value))

    def erased(self) -> None:
        """Notes that the file needs a rebuild. Call it in the transaction that erases something for good."""
        self.set_fact(_ERASED, "yes")

    def rebuild_is_due(self) -> bool:
        return self.fact(_ERASED) is not None

    def rebuilt(self) -> None:
        self.sql.execute("DELETE FROM facts WHERE key = ?", (_ERASED,))

    def file_size(self) -> int:
        return int(
            self.sql.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
        )

    def left(self, guild: int, now: float) -> None:
        self.sql.execute("DELETE FROM facts WHERE key = ?", (f"{_USED}{guild}",))
        self.sql.execute("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild, now))

    def joined(self, guild: int) -> None:
        self.sql.execute("DELETE FROM departures WHERE guild = ?", (guild,))

    def used(self, guild: int, now: float) -> None:
        """Notes an interaction from a server that has the commands but not the bot user."""
        self.joined(guild)
        self.set_fact(f"{_USED}{guild}", str(now))

    def recount_departures(self) -> None:
        """Takes back, once, the departures that version 1 recorded for servers still in use without the bot user."""
        if self.fact("departures-recounted"):
            return
        played = """
            SELECT guild, max(journal.at) FROM departures JOIN tables USING (guild) JOIN journal ON table_id = tables.id
            WHERE interaction IS NOT NULL AND journal.at > departures.at GROUP BY guild
        """
        for guild, at in self.sql.execute(played).fetchall():
            self.used(guild, at)
        self.set_fact("departures-recounted", "yes")

    def reconcile(self, shards: Shards, present: Collection[int], now: float) -> None:
        """Catches up with the servers joined or left while the bot was off. Server 0 is the terminal's."""
        present = set(present)
        for key, at in self.sql.execute("SELECT key, value FROM facts WHERE key GLOB ?", (f"{_USED}*",)).fetchall():
            guild = int(key.removeprefix(_USED))
            if float(at) > now - SILENCE:
                present.add(guild)
            elif shards.holds(guild):
                self.left(guild, float(at))
        for (guild,) in self.sql.execute("SELECT guild FROM departures").fetchall():
            if guild in present:
                self.joined(guild)
        for (guild,) in self.sql.execute("SELECT DISTINCT guild FROM tables WHERE guild != 0").fetchall():
            if shards.holds(guild) and guild not in present:
                self.left(guild, now)

    def purge(self, shards: Shards, before: float) -> list[int]:
        """Erases the servers that were left before that time, and returns them."""
        departed = self.sql.execute("SELECT guild FROM departures WHERE at <= ?", (before,)).fetchall()
        guilds = [guild for (guild,) in departed if shards.holds(guild)]
        for guild in guilds:
            self.sql.execute("DELETE FROM tables WHERE guild = ?", (guild,))
            self.joined(guild)
            self.erased()
        return guilds
