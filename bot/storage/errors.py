"""What can go wrong with the database, in terms the rest of the bot can act on."""

import sqlite3
from typing import Literal

Cause = Literal["busy", "full", "failing", "newer"]


class CannotOpen(Exception):
    """The message is one line for whoever hosts the bot."""


class Unavailable(Exception):
    """A transaction failed and left nothing behind."""

    def __init__(self, error: sqlite3.Error) -> None:
        super().__init__(str(error))
        self.cause: Cause = "busy" if is_busy(error) else "full" if _code(error) == sqlite3.SQLITE_FULL else "failing"


class Superseded(Unavailable):
    """A newer Toubib has upgraded the file since this process opened it."""

    def __init__(self) -> None:
        super().__init__(sqlite3.Error("a newer Toubib has upgraded this database: upgrade this one too"))
        self.cause = "newer"


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_busy(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_outage(error: Exception) -> bool:
    """The disk or the file is at fault, and not our query."""
    return type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError)
