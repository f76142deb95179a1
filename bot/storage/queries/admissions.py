"""The users whom a table has admitted, kept waiting or barred."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass

from bot.storage.rows import Admission


@dataclass(slots=True)
class AdmissionRows:
    sql: sqlite3.Connection

    def of(self, table: int, user: str) -> Admission | None:
        query = "SELECT status, removed_at FROM admissions WHERE table_id = ? AND user = ?"
        row = self.sql.execute(query, (table, user)).fetchone()
        return Admission(*row) if row else None

    def all(self, table: int) -> dict[str, Admission]:
        query = "SELECT user, status, removed_at FROM admissions WHERE table_id = ?"
        return {user: Admission(*rest) for user, *rest in self.sql.execute(query, (table,))}

    def replace(self, table: int, rows: Mapping[str, Admission | None]) -> None:
        """Writes each user's admission, or deletes it if it is None."""
        self.sql.executemany("DELETE FROM admissions WHERE table_id = ? AND user = ?", [(table, user) for user in rows])
        kept = [(table, user, *row) for user, row in rows.items() if row]
        self.sql.executemany("INSERT INTO admissions VALUES (?, ?, ?, ?)", kept)
