"""Journals as they are stored: filling one without a thousand commands, and seeing what its file holds."""

import re
import sqlite3
import zlib
from contextlib import closing, suppress

from bot.storage.packing import DICTIONARY, packed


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


def on_disk(database):
    """The bytes of the database and its log, and what can be unpacked from them, in a row or left in a page."""
    raw = b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))
    found = [raw]
    for header in re.finditer(re.escape(packed("")[:6]), raw):
        unpacker = zlib.decompressobj(zdict=DICTIONARY)
        # Piece by piece, to keep the beginning of an entry whose end is elsewhere.
        with suppress(zlib.error):
            for start in range(header.start(), len(raw), 32):
                found.append(unpacker.decompress(raw[start : start + 32]))
                if unpacker.eof:
                    break
    return b"".join(found)
