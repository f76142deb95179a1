"""One SQLite connection, on its own thread.

A transaction is one plain function, run whole on that thread. Nothing can interleave with it, a cancelled task cannot
leave it half done, and it costs one thread hop however many queries it makes.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

import aiosqlite

from bot.storage.errors import Unavailable, is_busy, is_outage

T = TypeVar("T")

# Under the 2 seconds after which a reply is deferred.
LOCK_PATIENCE = 1.5
START_PATIENCE = 20
WRITER_BUSY_MS = 20


class Connection(aiosqlite.Connection):
    def __init__(self, connector: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connector, iter_chunk_size=64)

    async def start(self) -> Self:
        try:
            await self
        except Exception:
            # Left to end by itself, the thread may outlive the event loop and die with a traceback.
            await asyncio.to_thread(self._thread.join)
            raise
        return self

    def run(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        """The work starts at once, without waiting for the result to be awaited."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._tx.put_nowait((result, partial(work, self._conn)))
        return result


def patiently(connection: sqlite3.Connection, statement: str, patience: float) -> None:
    """SQLite's own busy handler backs off so far that another busy process would starve this one."""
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
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON", f"query_only = {not writer}"):
        patiently(connection, f"PRAGMA {pragma}", START_PATIENCE)
    return connection


@contextmanager
def transaction(
    connection: sqlite3.Connection, begin: str, patience: float = LOCK_PATIENCE, end: str = "COMMIT"
) -> Iterator[None]:
    try:
        patiently(connection, begin, patience)
        try:
            yield
            connection.execute(end)
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")
    except sqlite3.Error as error:
        if is_outage(error):
            raise Unavailable(error) from error
        raise
