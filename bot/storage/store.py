"""The queries, by subject. They run inside a transaction that `Database` opens."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.storage.queries.admissions import AdmissionRows
from bot.storage.queries.bestiary import Types
from bot.storage.queries.characters import Characters
from bot.storage.queries.housekeeping import Housekeeping
from bot.storage.queries.journal import Journal
from bot.storage.queries.scenes import SceneRows
from bot.storage.queries.tables import Tables
from bot.storage.queries.waits import Waits

_STEPS_BETWEEN_CHECKS = 1000


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection
        self.tables = Tables(connection)
        self.admissions = AdmissionRows(connection)
        self.characters = Characters(connection)
        self.scenes = SceneRows(connection)
        self.types = Types(connection)
        self.journal = Journal(connection)
        self.waits = Waits(connection)
        self.housekeeping = Housekeeping(connection)

    def renew_snapshot(self) -> None:
        """Ends a read's snapshot: its next query sees the database as it is by then."""
        self._sql.execute("COMMIT")
        self._sql.execute("BEGIN")

    @contextmanager
    def interrupted_when(self, condition: Callable[[], bool]) -> Iterator[None]:
        """Within the block, queries fail once the condition holds."""
        self._sql.set_progress_handler(condition, _STEPS_BETWEEN_CHECKS)
        try:
            yield
        finally:
            self._sql.set_progress_handler(None, 0)
