"""Upgrades copies of a database, each in a process that is killed one SQL statement later than the last.

python -m tests.support.killed_upgrade DATABASE FOLDER
"""

import asyncio
import itertools
import os
import shutil
import signal
import sqlite3
import sys
from pathlib import Path

from bot.storage.database import Database


def die_before(statement):
    """Counted from the one that begins the upgrade's transaction."""
    connect, seen = sqlite3.connect, []

    def trace(sql):
        if seen or sql == "BEGIN IMMEDIATE":
            seen.append(sql)
        if len(seen) > statement:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        # So that changed pages reach the disk before the commit, as those of a large database do.
        connection.executescript("PRAGMA cache_size = 1; PRAGMA cache_spill = 1")
        connection.set_trace_callback(trace)
        return connection

    sqlite3.connect = traced


async def upgrade(path):
    async with Database.open(path):
        pass


if __name__ == "__main__":
    for statement in itertools.count():
        copy = Path(sys.argv[2], f"{statement:03}", "toubib.db")
        copy.parent.mkdir()
        shutil.copyfile(sys.argv[1], copy)
        if not (child := os.fork()):
            die_before(statement)
            asyncio.run(upgrade(copy))
            os._exit(0)
        if not os.WIFSIGNALED(status := os.waitpid(child, 0)[1]):
            sys.exit(os.waitstatus_to_exitcode(status))
