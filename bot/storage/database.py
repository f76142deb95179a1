"""Opening the database, and handing work to its connections."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from bot.storage import schema
from bot.storage.backups import copy_before_migration
from bot.storage.connection import START_PATIENCE, Connection, connect, patiently, transaction
from bot.storage.errors import CannotOpen
from bot.storage.store import Store
from bot.storage.writer import Writer

T = TypeVar("T")

READERS = 3


def _read(work: Callable[[Store], T], connection: sqlite3.Connection) -> T:
    with transaction(connection, "BEGIN"):
        return work(Store(connection))


def _inspect(path: Path, latest: int) -> None:
    """Read-only, so that a database we refuse is left exactly as it was."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=START_PATIENCE)) as connection:
        ours = connection.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
        found = schema.version(connection)
        if found > latest:
            raise CannotOpen(f"the database {path} comes from a newer Toubib (format {found}, not {latest}): upgrade")
        if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise CannotOpen(f"the database {path} belongs to another program")
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("its pages do not add up")


def _open_writer(path: Path | None, migrations: Sequence[schema.Migration]) -> sqlite3.Connection:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file():
            _inspect(path, len(migrations))
    connection = connect(path, writer=True)
    try:
        patiently(connection, "PRAGMA journal_mode = WAL", START_PATIENCE)
        patiently(connection, "BEGIN IMMEDIATE", START_PATIENCE)
        # Under the write lock, so that of two processes starting together only the first backs up and migrates.
        if path and 0 < (found := schema.version(connection)) < len(migrations):
            copy_before_migration(path, found)
        schema.migrate(connection, migrations)
        # A read-only file only shows when it is written to.
        connection.execute(f"PRAGMA user_version = {len(migrations)}")
        connection.execute("COMMIT")
    except BaseException:
        connection.close()
        raise
    return connection


class Database:
    def __init__(self, writer: Connection, readers: Sequence[Connection]) -> None:
        self._writer, self._queue = writer, Writer(writer)
        self._connections = [*readers, writer]
        # One reader is kept for autocomplete and the like, which cannot wait behind a long job.
        self._glancer = readers[0] if readers else writer
        self._readers: asyncio.Queue[Connection] = asyncio.Queue()
        for reader in readers[1:] or [writer]:
            self._readers.put_nowait(reader)

    @classmethod
    @asynccontextmanager
    async def open(
        cls, path: Path | None, migrations: Sequence[schema.Migration] = schema.MIGRATIONS
    ) -> AsyncIterator[Self]:
        """With no path, nothing is kept."""
        try:
            writer = await Connection(partial(_open_writer, path, migrations)).start()
        except (OSError, sqlite3.OperationalError) as error:
            raise CannotOpen(f"cannot write to the database {path}: {error}") from error
        except sqlite3.DatabaseError as error:
            raise CannotOpen(f"the database {path} is corrupt ({error}): restore a backup") from error
        readers = [Connection(partial(connect, path, writer=False)) for _ in range(READERS + 1 if path else 0)]
        database = cls(writer, readers)
        try:
            for reader in readers:
                await reader.start()
            yield database
        finally:
            await database._queue.finish()
            for connection in database._connections:
                await connection.close()

    def write(self, work: Callable[[Store], T], server: int = 0) -> asyncio.Future[T]:
        return self._queue.submit(work, server)

    async def settled(self, server: int) -> None:
        """Waits for the writes already queued for this server."""
        await self._queue.settled(server)

    async def read(self, work: Callable[[Store], T]) -> T:
        """On a snapshot, for as long as it takes."""
        reader = await self._readers.get()
        try:
            return await reader.run(partial(_read, work))
        finally:
            self._readers.put_nowait(reader)

    async def glance(self, work: Callable[[Store], T]) -> T:
        """A read that is over at once."""
        return await self._glancer.run(partial(_read, work))

    async def flush_log(self) -> None:
        """After an erasure: the write-ahead log still holds the old pages. If a reader is in the way, they go later."""
        await self._writer.run(lambda connection: connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())
