"""Connections and transactions.

A transaction is one plain function, run whole on its connection's thread. Nothing can interleave with it, a cancelled
task cannot leave it half done, and it costs one thread hop however many queries it makes.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

import aiosqlite

from bot.storage import schema
from bot.storage.backups import copy_before_migration
from bot.storage.errors import CannotOpen, Unavailable, is_busy
from bot.storage.store import Store

T = TypeVar("T")

READERS = 3
# Under the 2 seconds after which a reply is deferred.
LOCK_PATIENCE = 1.5
START_PATIENCE = 20


class _Connection(aiosqlite.Connection):
    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


def _patiently(connection: sqlite3.Connection, statement: str, patience: float) -> None:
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


def _transact(
    begin: str, work: Callable[[Store], T], connection: sqlite3.Connection, patience: float = LOCK_PATIENCE
) -> T:
    try:
        _patiently(connection, begin, patience)
        try:
            result = work(Store(connection))
            connection.execute("COMMIT")
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")
    except sqlite3.Error as error:
        if type(error) not in (sqlite3.OperationalError, sqlite3.DatabaseError):
            raise
        raise Unavailable(error) from error
    return result


def _connect(path: Path | None, *, writer: bool) -> sqlite3.Connection:
    connection = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=0.02 if writer else LOCK_PATIENCE)
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON", f"query_only = {not writer}"):
        _patiently(connection, f"PRAGMA {pragma}", START_PATIENCE)
    return connection


def _inspect(path: Path, latest: int) -> int:
    """Read-only, so that a database we refuse is left exactly as it was. Returns its schema version."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=START_PATIENCE)) as connection:
        ours = connection.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
        found = schema.version(connection)
        if found > latest:
            raise CannotOpen(f"the database {path} comes from a newer Toubib (format {found}, not {latest}): upgrade")
        if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise CannotOpen(f"the database {path} belongs to another program")
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("its pages do not add up")
        return found


def _open_writer(path: Path | None, migrations: Sequence[schema.Migration]) -> sqlite3.Connection:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file() and 0 < (found := _inspect(path, len(migrations))) < len(migrations):
            copy_before_migration(path, found)
    connection = _connect(path, writer=True)
    try:
        _patiently(connection, "PRAGMA journal_mode = WAL", START_PATIENCE)
        _patiently(connection, "BEGIN IMMEDIATE", START_PATIENCE)
        schema.migrate(connection, migrations)
        # A read-only file only shows when it is written to.
        connection.execute(f"PRAGMA user_version = {len(migrations)}")
        connection.execute("COMMIT")
    except BaseException:
        connection.close()
        raise
    return connection


class Database:
    def __init__(self, writer: _Connection, readers: Sequence[_Connection]) -> None:
        self._writer = writer
        self._connections = [*readers, writer]
        # One reader is kept for autocomplete and the like, which cannot wait behind a long job.
        self._glancer = readers[0] if readers else writer
        self._readers: asyncio.Queue[_Connection] = asyncio.Queue()
        for reader in readers[1:] or [writer]:
            self._readers.put_nowait(reader)

    @classmethod
    @asynccontextmanager
    async def open(
        cls, path: Path | None, migrations: Sequence[schema.Migration] = schema.MIGRATIONS
    ) -> AsyncIterator[Self]:
        """With no path, nothing is kept."""
        try:
            writer = _Connection(partial(_open_writer, path, migrations), 64)
            await writer
        except (OSError, sqlite3.OperationalError) as error:
            raise CannotOpen(f"cannot write to the database {path}: {error}") from error
        except sqlite3.DatabaseError as error:
            raise CannotOpen(f"the database {path} is corrupt ({error}): restore a backup") from error
        readers = [_Connection(partial(_connect, path, writer=False), 64) for _ in range(READERS + 1 if path else 0)]
        database = cls(writer, readers)
        try:
            for reader in readers:
                await reader
            yield database
        finally:
            for connection in database._connections:
                await connection.close()

    async def write(self, work: Callable[[Store], T]) -> T:
        return await self._writer.run(partial(_transact, "BEGIN IMMEDIATE", work))

    async def read(self, work: Callable[[Store], T]) -> T:
        """On a snapshot, for as long as it takes."""
        reader = await self._readers.get()
        try:
            return await reader.run(partial(_transact, "BEGIN", work))
        finally:
            self._readers.put_nowait(reader)

    async def glance(self, work: Callable[[Store], T]) -> T:
        """A read that is over at once."""
        return await self._glancer.run(partial(_transact, "BEGIN", work))

    async def flush_log(self) -> None:
        """After an erasure: the write-ahead log still holds the old pages. If a reader is in the way, they go later."""
        await self._writer.run(lambda connection: connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())
