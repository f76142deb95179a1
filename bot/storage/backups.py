"""Copies of a live database."""

import os
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from bot.storage.errors import CannotOpen

_STAMP = "%Y%m%dT%H%M%SZ"


def copy(database: Path, target: Path, *, overwrite: bool = False) -> Path:
    """A consistent snapshot, taken while others write. The target appears whole or not at all."""
    if not database.is_file():
        raise CannotOpen(f"there is no database at {database}")
    if target.exists() and not overwrite:
        raise CannotOpen(f"{target} already exists: a backup overwrites nothing")
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        try:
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
    """One a format: a migration that keeps failing must not fill the disk."""
    return copy(database, database.with_name(f"{database.name}.format-{version}.bak"), overwrite=True)


def rotation(database: Path, folder: Path) -> list[Path]:
    """The dated backups of this database, oldest first. No other file in the folder is ever touched."""
    pattern = re.compile(rf"{re.escape(database.stem)}-[0-9]{{8}}T[0-9]{{6}}Z\.db")
    return sorted(path for path in folder.glob("*.db") if pattern.fullmatch(path.name))


def dated(database: Path, folder: Path) -> Path:
    while (target := folder / f"{database.stem}-{time.strftime(_STAMP, time.gmtime())}.db").exists():
        time.sleep(0.2)
    return target


def rotate(database: Path, folder: Path, keep: int) -> Path:
    """Adds a dated backup, then deletes all but the newest `keep`."""
    target = copy(database, dated(database, folder))
    for old in rotation(database, folder)[:-keep]:
        old.unlink(missing_ok=True)
    return target
