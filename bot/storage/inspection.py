"""Looking at a database without changing it, and at the SQLite that Python brings."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.storage import schema
from bot.storage.connection import START_PATIENCE
from bot.storage.errors import CannotOpen, Unavailable
from bot.storage.lock import has_checkpoint_race

# For VACUUM INTO.
OLDEST_SQLITE = (3, 27, 0)


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError, Unavailable) as error:
        raise CannotOpen(f"cannot write to the database {path}: {error}") from error
    except sqlite3.DatabaseError as error:
        raise CannotOpen(f"the database {path} is corrupt ({error}): restore a backup") from error


def inspect(path: Path, latest: int, mode: str = "mode=ro") -> int:
    """Checks that the file is ours and sound, and returns its format. One that is refused is left untouched."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True, timeout=START_PATIENCE)) as connection:
        # One snapshot: another process may be creating it.
        connection.execute("BEGIN")
        ours = connection.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
        found = schema.version(connection)
        if found > latest:
            raise CannotOpen(f"the database {path} comes from a newer Toubib (format {found}, not {latest}): upgrade")
        if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise CannotOpen(f"the database {path} belongs to another program")
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("its pages do not add up")
    return found


def require_writable(folder: Path) -> None:
    """Raises CannotOpen unless this user can write in the folder, or create it."""
    nearest = next(one for one in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(one))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise CannotOpen(f"cannot write in {folder}: {nearest} must be a folder that this user may write to")


def describe_database(path: Path) -> str:
    """One line on the file's state. Raises CannotOpen if the bot could not open it."""
    latest = len(schema.MIGRATIONS)
    with explained(path):
        require_writable(path.parent)
        if not path.exists():
            return f"{path} will be created at the first start"
        if not (path.is_file() and os.access(path, os.R_OK | os.W_OK)):
            raise CannotOpen(f"cannot write to the database {path}: it must be a file that this user may write to")
        # With no write-ahead log, nobody has it open. It is then read as immutable, or reading would create a log.
        found = inspect(path, latest, "mode=ro" if Path(f"{path.resolve()}-wal").exists() else "immutable=1")
    upgrade = f"; the next start brings it to format {latest}" if found < latest else ""
    return f"{path} is sound, in format {found}{upgrade}"


def describe_sqlite(version: tuple[int, int, int] = sqlite3.sqlite_version_info) -> str:
    number, oldest = (".".join(map(str, one)) for one in (version, OLDEST_SQLITE))
    if version < OLDEST_SQLITE:
        raise CannotOpen(f"SQLite {number} is too old: use a Python built with {oldest} or later")
    if not has_checkpoint_race(version):
        return f"version {number}"
    return (
        f"version {number} has the WAL-reset bug, fixed in 3.51.3. Toubib's processes avoid it by taking turns: "
        "let no other program write to the database while one runs"
    )
