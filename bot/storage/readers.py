"""Connections that read. More are opened when all are busy, so that no read waits behind a long one."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.storage.connection import Connection

T = TypeVar("T")

MOST_READERS = 32


class Readers:
    def __init__(self, kept: Sequence[Connection], connector: Callable[[], sqlite3.Connection] | None) -> None:
        self._idle, self._connector = list(kept), connector
        self._places = asyncio.Semaphore(MOST_READERS if connector else len(kept))

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        async with self._places:
            if self._connector and not self._idle:
                extra = await Connection(self._connector).start()
                try:
                    return await extra.run(work)
                finally:
                    await extra.close()
            reader = self._idle.pop()
            try:
                return await reader.run(work)
            finally:
                self._idle.append(reader)
