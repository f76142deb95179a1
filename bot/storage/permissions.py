"""The database and its copies hold what players have written, so only the user who runs the bot may read them."""

import logging
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def create_private(path: Path) -> None:
    """Creates an empty file that only its owner can read. SQLite gives a database's log the same permissions.

    An existing file is not opened: closing it would drop the locks that this process holds on it.
    """
    with suppress(FileExistsError):
        path.resolve().touch(0o600, exist_ok=False)


def make_private(paths: Iterable[Path]) -> None:
    """Takes other users' rights off files that an earlier release made, or that were copied here."""
    for path in paths:
        try:
            if (mode := stat.S_IMODE(path.stat().st_mode)) & _OTHERS:
                path.chmod(mode & ~_OTHERS)
        except FileNotFoundError:
            continue
        except OSError as error:
            log.warning("Other users of this machine may be able to read %s: %s", path, error)
