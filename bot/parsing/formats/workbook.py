"""The sheets of an .xlsx, .xls or .ods file, as text."""

import io
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from bot.rules.limits import MAX_FILE_BYTES
from bot.rules.refusal import Refusal

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_SECONDS = 10
_OUT_OF_ROOM = re.compile(rb"MemoryError|limit exceeded")


def unpacker(parent: int) -> list[str]:
    return [sys.executable, "-P", str(Path(__file__).with_name("unpacking.py")), str(MAX_FILE_BYTES), str(parent)]


def sheets_of(data: bytes) -> Iterator[str]:
    """Those that are not hidden, in order. It refuses on reaching one that could not be read."""
    too_large = Refusal("workbook-too-large", limit=MAX_FILE_BYTES // 2**20)
    try:
        if data.startswith(b"PK") and sum(one.file_size for one in ZipFile(io.BytesIO(data)).filelist) > MAX_FILE_BYTES:
            raise too_large
        done = subprocess.run(unpacker(os.getpid()), input=data, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large from None
    except (BadZipFile, NotImplementedError, ValueError):
        raise Refusal("bad-workbook") from None
    yield from map(json.loads, done.stdout.split(b"\n")[:-1])
    if done.returncode:
        raise Refusal("bad-workbook") if done.returncode == 1 and not _OUT_OF_ROOM.search(done.stderr) else too_large
