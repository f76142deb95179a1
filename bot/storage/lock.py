"""Keeps every process's commits and checkpoints apart.

Most versions of SQLite before 3.51.3 can lose a commit that lands while another connection starts a checkpoint
(sqlite.org/wal.html, "The WAL-Reset Bug"), and SQLite's own write lock does not cover checkpoints. This lock covers
both. It is an empty database, so it works wherever SQLite does, and a process that dies lets go of it.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.storage.connection import LOCK_PATIENCE, START_PATIENCE, patiently, transaction
from bot.storage.permissions import create_private


def has_checkpoint_race(version: tuple[int, int, int] = sqlite3.sqlite_version_info) -> bool:
    return version < {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))


class WriteLock:
    """The lock. Only one thread may use it at a time, and it does nothing for a database in memory."""

    def __init__(self, database: Path | None) -> None:
        self._database = database
        self._file: sqlite3.Connection | None = None

    @contextmanager
    def held(self, patience: float = LOCK_PATIENCE) -> Iterator[None]:
        if self._database is None:
            yield
            return
        if self._file is None:
            # Resolved, as SQLite does for the log: two paths to one database must find the same lock.
            create_private(path := Path(f"{self._database.resolve()}.lock"))
            self._file = sqlite3.connect(path, isolation_level=None, timeout=0, check_same_thread=False)
            patiently(self._file, "PRAGMA journal_mode = MEMORY", START_PATIENCE)
        with transaction(self._file, "BEGIN IMMEDIATE", patience, end="ROLLBACK"):
            yield

    def close(self) -> None:
        if self._file:
            self._file.close()
