"""Opening the database, and handing work to its connections."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from bot.storage import rebuilding, schema
from bot.storage.backups import copy_before_migration
from bot.storage.connection import START_PATIENCE, WRITER_BUSY_MS, Connection, connect, outages, patiently, transaction
from bot.storage.errors import Superseded, Unavailable
from bot.storage.inspection import explained, inspect
from bot.storage.leftovers import expire_migration_copies, migration_copies
from bot.storage.lock import WriteLock
from bot.storage.permissions import create_private, make_private
from bot.storage.readers import Readers
from bot.storage.store import Store

T = TypeVar("T")

READERS = 3
FLUSH_RETRY_SECONDS = 0.25


def _open_writer(path: Path | None, migrations: Sequence[schema.Migration], lock: WriteLock) -> sqlite3.Connection:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file():
            inspect(path, len(migrations))
            beside = (Path(f"{path.resolve()}{suffix}") for suffix in ("-wal", "-shm", ".lock"))
            make_private([path, *beside, *migration_copies(path)])
        create_private(path)
    connection = connect(path, writer=True)
    try:
        with lock.held(START_PATIENCE):
            patiently(connection, "PRAGMA journal_mode = WAL", START_PATIENCE)
            patiently(connection, "BEGIN IMMEDIATE", START_PATIENCE)
            # Under the lock, so that of two processes starting together only the first backs up and migrates.
            upgrading = 0 < (found := schema.version(connection)) < len(migrations)
            if path and upgrading:
                copy_before_migration(path, found)
            schema.migrate(connection, migrations)
            # Written even if unchanged, since only a write finds out that the file is read-only.
            connection.execute(f"PRAGMA user_version = {len(migrations)}")
            connection.execute("COMMIT")
            if upgrading:
                # Returns the space that the upgrade has freed. If it cannot, as on a full disk, later play fills it.
                with suppress(sqlite3.OperationalError):
                    connection.execute("VACUUM")
    except BaseException:
        connection.close()
        raise
    if path:
        with suppress(OSError):
            expire_migration_copies(path)
    return connection


def _empty_log(lock: WriteLock, connection: sqlite3.Connection) -> bool:
    """Empties the write-ahead log, or returns False if it is in use. Waiting for it would hold up writes."""
    connection.execute("PRAGMA busy_timeout = 1")
    try:
        with lock.held(0.005):
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
    except Unavailable:
        return False
    finally:
        connection.execute(f"PRAGMA busy_timeout = {WRITER_BUSY_MS}")


@contextmanager
def reading(path: Path) -> Iterator[Store]:
    """A connection that only reads, for a long job in another process.

    Each query sees the database as it is by then. One snapshot for the whole job would keep erased data in the log.
    """
    with outages(), closing(connect(path, writer=False)) as connection:
        yield Store(connection)


class Database:
    def __init__(
        self, writer: Connection, readers: Sequence[Connection], lock: WriteLock, path: Path | None, version: int
    ) -> None:
        self.path = path
        # Set once a newer Toubib has upgraded the file. Nothing can be read or written from then on.
        self.superseded = asyncio.Event()
        self._loop, self._version = asyncio.get_running_loop(), version
        self._lock = lock
        self._writer = writer
        self._writes: set[asyncio.Task[Any]] = set()
        self._flushing: asyncio.Task[None] | None = None
        self._connections = [*readers, writer]
        # One reader is kept for autocomplete and the like, which cannot wait behind a long job.
        self._glancer = readers[0] if readers else writer
        self._readers = Readers(readers[1:] or [writer], partial(connect, path, writer=False) if path else None)

    @classmethod
    @asynccontextmanager
    async def open(
        cls, path: Path | None, migrations: Sequence[schema.Migration] = schema.MIGRATIONS
    ) -> AsyncIterator[Self]:
        """Opens the file, creating or upgrading it as needed. With no path, the database is in memory."""
        with closing(WriteLock(path)) as lock:
            with explained(path):
                writer = await Connection(partial(_open_writer, path, migrations, lock)).start()
            readers = [Connection(partial(connect, path, writer=False)) for _ in range(READERS + 1 if path else 0)]
            database = cls(writer, readers, lock, path, len(migrations))
            try:
                for reader in readers:
                    await reader.start()
                # The last process may have been killed between an erasure and its flush.
                await database.flush_log(rebuilding.AT_START)
                yield database
            finally:
                await database._close()

    async def _close(self) -> None:
        await asyncio.gather(*self._writes, return_exceptions=True)
        if self._flushing:
            self._flushing.cancel()
            await asyncio.wait([self._flushing])
        await self._readers.close_extras()
        for connection in self._connections:
            await connection.close()

    def write(self, work: Callable[[Store], T]) -> asyncio.Future[T]:
        """Runs `work` in one transaction, and gives its result once that is on disk."""
        self._writes.add(task := asyncio.create_task(self._writer.run(partial(self._write, work))))
        task.add_done_callback(self._writes.discard)
        return task

    async def read(self, work: Callable[[Store], T]) -> T:
        """Runs `work` on a snapshot, for as long as it takes. Writes and other reads go on meanwhile."""
        return await self._readers.run(partial(self._read, work))

    async def glance(self, work: Callable[[Store], T]) -> T:
        """As `read`, for work that is over at once: it has a connection of its own."""
        return await self._glancer.run(partial(self._read, work))

    def _read(self, work: Callable[[Store], T], connection: sqlite3.Connection) -> T:
        with transaction(connection, "BEGIN"):
            return work(self._store(connection))

    def _write(self, work: Callable[[Store], T], connection: sqlite3.Connection) -> T:
        with self._lock.held(), transaction(connection, "BEGIN IMMEDIATE"):
            return work(self._store(connection))

    def _store(self, connection: sqlite3.Connection) -> Store:
        if schema.version(connection) > self._version:
            self._loop.call_soon_threadsafe(self.superseded.set)
            raise Superseded
        return Store(connection)

    async def flush_log(self, largest_rebuilt: int = rebuilding.IN_PLAY) -> None:
        """Removes what an erasure leaves on disk: rebuilds the file, then empties the write-ahead log of its old pages.

        If a reader is in the way, this returns, and the log is emptied as soon as it can be.
        """
        await self._writer.run(partial(rebuilding.rebuild_if_due, self._lock, largest_rebuilt))
        if not await self._writer.run(partial(_empty_log, self._lock)):
            # A retry under way may have emptied the log just before this erasure, so start a new one.
            if self._flushing:
                self._flushing.cancel()
            self._flushing = asyncio.create_task(self._keep_flushing())

    async def _keep_flushing(self) -> None:
        while True:
            await asyncio.sleep(FLUSH_RETRY_SECONDS)
            if await self._writer.run(partial(_empty_log, self._lock)):
                return
