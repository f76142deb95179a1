"""The queries, by subject. They run inside a transaction that `Database` opens."""

import sqlite3

from bot.storage.queries.admissions import AdmissionRows
from bot.storage.queries.bestiary import Types
from bot.storage.queries.characters import Characters
from bot.storage.queries.housekeeping import Housekeeping
from bot.storage.queries.journal import Journal
from bot.storage.queries.scenes import SceneRows
from bot.storage.queries.tables import Tables
from bot.storage.queries.waits import Waits


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.tables = Tables(connection)
        self.admissions = AdmissionRows(connection)
        self.characters = Characters(connection)
        self.scenes = SceneRows(connection)
        self.types = Types(connection)
        self.journal = Journal(connection)
        self.waits = Waits(connection)
        self.housekeeping = Housekeeping(connection)
