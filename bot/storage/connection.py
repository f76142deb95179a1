"""One SQLite connection, on its own thread.

A transaction is one plain function, run whole on that thread, so nothing can interleave with it and a cancelled task
cannot leave it half done.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

import aiosqlite

from bot.storage.errors import Unavailable, is_busy, is_outage
from bot.storage.packing import add_functions
from bot.threads import run_job

T = TypeVar("T")

# Seconds to wait for a lock: less than the 2 after which a reply is deferred.
LOCK_PATIENCE = 1.5
START_PATIENCE = 20
WRITER_BUSY_MS = 20


class Connection(aiosqlite.Connection):
    def __init__(self, connector: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(partial(self._open, connector), iter_chunk_size=64)
        self._failure: Exception | None = None

    def _open(self, connector: Callable[[], sqlite3.Connection]) -> sqlite3.Connection:
        try:
            self._sql = connector()
        except Exception as error:
            # aiosqlite cannot close a connection that failed to open, and its thread would outlive the event loop.
            self._sql, self._failure = sqlite3.connect(":memory:"), error
        return self._sql

    async def start(self) -> Self:
        await self
        if self._failure:
            await self.close()
            raise self._failure
        return self

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Calls `work` on the connection's thread. aiosqlite has no public way to run a function there."""
        result: T = await self._execute(run_job, work, self._sql)  # type: ignore[no-untyped-call]
        return result


def patiently(connection: sqlite3.Connection, statement: str, patience: float) -> None:
    """Runs a statement, retrying for `patience` seconds while the database is locked.

    SQLite's own retries wait longer and longer, so that beside a busy process this one would never get its turn.
    """
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute(statement)
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.001)


def connect(path: Path | None, *, writer: bool) -> sqlite3.Connection:
    timeout = WRITER_BUSY_MS / 1000 if writer else LOCK_PATIENCE
    connection = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=timeout)
    add_functions(connection)
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON", f"query_only = {not writer}"):
        patiently(connection, f"PRAGMA {pragma}", START_PATIENCE)
    return connection


@contextmanager
def outages() -> Iterator[None]:
    """Raises Unavailable in place of an error that is the disk's or the file's fault."""
    try:
        yield
    except sqlite3.Error as error:
        if is_outage(error):
            raise Unavailable(error) from error
        raise


@contextmanager
def transaction(
    connection: sqlite3.Connection, begin: str, patience: float = LOCK_PATIENCE, end: str = "COMMIT"
) -> Iterator[None]:
    with outages():
        patiently(connection, begin, patience)
        try:
            yield
            connection.execute(end)
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")
