"""The journal's JSON is stored compressed. Queries call `packed` and `unpacked` as SQL functions."""

import sqlite3
import zlib
from importlib.resources import files

# Sample entries that zlib may refer to, which halves what it stores. Stored entries cannot be read without these very
# bytes, so the file never changes.
DICTIONARY = (files(__package__) / "journal.zdict").read_bytes()
# Not JSON, so that a damaged entry is treated like any other that cannot be read.
DAMAGED = "?"


def packed(text: str | bytes | None) -> bytes | None:
    if text is None:
        return None
    packer = zlib.compressobj(zdict=DICTIONARY)
    return packer.compress(text.encode() if isinstance(text, str) else text) + packer.flush()


def unpacked(stored: str | bytes | None) -> str | None:
    """Decompresses an entry. Plain text is left as it is, since a host may have mended an entry by hand."""
    if not isinstance(stored, bytes):
        return stored
    try:
        return zlib.decompressobj(zdict=DICTIONARY).decompress(stored).decode()
    except (zlib.error, UnicodeDecodeError):
        return DAMAGED


def add_functions(connection: sqlite3.Connection) -> None:
    for function in (packed, unpacked):
        connection.create_function(function.__name__, 1, function, deterministic=True)
