"""Rebuilding the file after an erasure.

SQLite wipes a deleted row. But when it moves rows between pages it can leave copies in a page's unused middle, and only
a rebuild removes those. No command can write meanwhile, so a large file is left alone.
"""

import sqlite3
from contextlib import suppress

from bot.storage.errors import Unavailable
from bot.storage.lock import WriteLock
from bot.storage.queries.housekeeping import Housekeeping

# The largest file that is rebuilt during play, and when a process starts.
IN_PLAY, AT_START = 16 * 2**20, 256 * 2**20


def rebuild_if_due(lock: WriteLock, largest: int, connection: sqlite3.Connection) -> None:
    """Rebuilds the file if an erasure calls for it. If that fails, as on a full disk, it stays due."""
    housekeeping = Housekeeping(connection)
    with suppress(Unavailable, sqlite3.OperationalError):
        if housekeeping.rebuild_is_due() and housekeeping.file_size() <= largest:
            with lock.held():
                connection.execute("VACUUM")
                housekeeping.rebuilt()
