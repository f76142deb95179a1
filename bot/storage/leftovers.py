"""Finds and deletes Toubib's old copies of the database, in which erased data would otherwise live on."""

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from bot.rules.limits import DAY

MIGRATION_COPY_DAYS = 7


def dated_name(database: Path) -> str:
    return rf"{re.escape(database.stem)}-[0-9]{{8}}T[0-9]{{6}}Z\.db"


def _migration_name(database: Path) -> str:
    return rf"{re.escape(database.name)}\.format-[0-9]+\.bak"


def matching(folder: Path, pattern: str) -> list[Path]:
    return sorted(path for path in folder.glob("*") if re.fullmatch(pattern, path.name))


def unfinished(database: Path, folder: Path, *other_names: str) -> list[Path]:
    """The copies that are being written, or were when their process was killed."""
    names = "|".join((dated_name(database), _migration_name(database), *map(re.escape, other_names)))
    return matching(folder, rf"\.(?:{names})\.[0-9]+\.partial(?:-journal)?")


def delete_older(paths: Iterable[Path], moment: float) -> list[Path]:
    """Deletes those last written before that moment, and returns them."""
    deleted = []
    for path in paths:
        # Another process may be sweeping too.
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < moment:
                path.unlink()
                deleted.append(path)
    return deleted


def migration_copies(database: Path) -> list[Path]:
    return matching(database.parent, _migration_name(database))


def expire_migration_copies(database: Path) -> list[Path]:
    return delete_older(migration_copies(database), time.time() - MIGRATION_COPY_DAYS * DAY)
