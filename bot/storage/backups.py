"""Copies of a live database."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from bot.storage import leftovers
from bot.storage.errors import CannotOpen
from bot.storage.permissions import create_private, make_private

_STAMP = "%Y%m%dT%H%M%SZ"
# A copy that has not grown for this long is no longer being written.
ABANDONED_SECONDS = 600


def copy(database: Path, target: Path, *, overwrite: bool = False) -> Path:
    """A consistent snapshot, taken while others write. The target appears whole or not at all."""
    if not database.is_file():
        raise CannotOpen(f"there is no database at {database}")
    if target.exists() and not overwrite:
        raise CannotOpen(f"{target} already exists: a backup overwrites nothing")
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        unfinished = leftovers.unfinished(database, target.parent, target.name)
        leftovers.delete_older(unfinished, time.time() - ABANDONED_SECONDS)
        partial.unlink(missing_ok=True)
        try:
            create_private(partial)
            with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True, timeout=20)) as source:
                source.execute("VACUUM INTO ?", (str(partial),))
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"cannot back {database} up to {target}: {error}") from error
    return target


def copy_before_migration(database: Path, version: int) -> Path:
    """Keeps one copy for each format, so that a migration that keeps failing cannot fill the disk."""
    return copy(database, database.with_name(f"{database.name}.format-{version}.bak"), overwrite=True)


def rotation(database: Path, folder: Path) -> list[Path]:
    """The dated backups of this database, oldest first. No other file in the folder is ever touched."""
    return leftovers.matching(folder, leftovers.dated_name(database))


def dated(database: Path, folder: Path) -> Path:
    while (target := folder / f"{database.stem}-{time.strftime(_STAMP, time.gmtime())}.db").exists():
        time.sleep(0.2)
    return target


def rotate(database: Path, folder: Path, keep: int) -> Path:
    """Adds a dated backup, then deletes all but the newest `keep`."""
    target = copy(database, dated(database, folder))
    for old in rotation(database, folder)[:-keep]:
        old.unlink(missing_ok=True)
    make_private(rotation(database, folder))
    return target
