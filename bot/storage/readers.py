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
        self._idle, self._kept, self._connector = list(kept), len(kept), connector
        self._extras: set[Connection] = set()
        self._places = asyncio.Semaphore(MOST_READERS if connector else len(kept))

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        async with self._places:
            if self._connector and not self._idle:
                self._extras.add(reader := await Connection(self._connector).start())
            else:
                reader = self._idle.pop()
            try:
                return await reader.run(work)
            finally:
                self._idle.append(reader)
                await self._close_surplus()

    async def _close_surplus(self) -> None:
        """Closes an extra connection once more are idle than the number that is kept open."""
        if len(self._idle) > self._kept and (idle_extras := self._extras.intersection(self._idle)):
            self._idle.remove(surplus := idle_extras.pop())
            self._extras.remove(surplus)
            await surplus.close()

    async def close_extras(self) -> None:
        while self._extras:
            await self._extras.pop().close()
