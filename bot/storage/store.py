"""The queries, by subject. They run inside a transaction that `Database` opens."""

import sqlite3

from bot.storage.bestiary import Types
from bot.storage.characters import Characters
from bot.storage.housekeeping import Housekeeping
from bot.storage.journal import Journal
from bot.storage.tables import Tables
from bot.storage.waits import Waits


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection
        self.tables = Tables(connection)
        self.characters = Characters(connection)
        self.types = Types(connection)
        self.journal = Journal(connection)
        self.waits = Waits(connection)
        self.housekeeping = Housekeeping(connection)

    def renew_snapshot(self) -> None:
        """For a long read. Its next query sees the database as it is by then."""
        self._sql.execute("COMMIT")
        self._sql.execute("BEGIN")
