"""Full journals, without playing a thousand commands each."""

import sqlite3
from contextlib import closing


def fill_journals(database, tables, entries=1000):
    """The first table and copies of it in other channels of its server, each filled with its last entry."""
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.executemany(
            "INSERT INTO tables (guild, channel, data) SELECT guild, ?, data FROM tables WHERE id = 1",
            [(channel,) for channel in range(1, tables)],
        )
        _, newest, _, *rest = sql.execute("SELECT * FROM journal WHERE table_id = 1 ORDER BY seq DESC").fetchone()
        counts = """
            SELECT id, (SELECT count(*) FROM journal WHERE table_id = id) FROM tables
            WHERE guild = (SELECT guild FROM tables WHERE id = 1)"""
        rows = [
            (table, newest + number, None, *rest)
            for table, count in sql.execute(counts).fetchall()
            for number in range(1, entries - count + 1)
        ]
        sql.executemany(f"INSERT INTO journal VALUES ({', '.join('?' * len(rows[0]))})", rows)
