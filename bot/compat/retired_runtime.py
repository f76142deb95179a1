"""Released names of storage, the core and the cogs that the bot no longer uses, each with the least code that works."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

from bot.core.commit import Erasure
from bot.core.long_work import LONG_SECONDS, Stopping
from bot.rules.dice.expressions import Dice
from bot.storage.characters import Characters
from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.storage.lock import WriteLock
from bot.storage.rows import CharacterRow
from bot.storage.store import Store

if TYPE_CHECKING:
    from bot.cards.model import Message

T = TypeVar("T")

_PACE: ContextVar[Callable[[], None] | None] = ContextVar("pace", default=None)


def breathe() -> None:
    """Calls the function that `paced` has set, if any."""
    if pace := _PACE.get():
        pace()


@contextmanager
def paced(pace: Callable[[], None]) -> Iterator[None]:
    token = _PACE.set(pace)
    try:
        yield
    finally:
        _PACE.reset(token)


class TooLong(Exception):
    """The work has taken too long for the writer's thread."""


@dataclass(eq=False)
class Job:
    """The seconds that one command has worked: `carried` on its former snapshots, and `spent` in all."""

    number: int = field(default_factory=count().__next__)
    to_the_end: bool = False
    carried: float = 0
    spent: float = 0

    @property
    def long(self) -> bool:
        return self.spent > LONG_SECONDS


class Pacer:
    """Pauses or ends work where it calls `breathe`."""

    def __init__(self, writing: Callable[[], bool]) -> None:
        self._writing, self._stopping = writing, False

    def stop(self) -> None:
        self._stopping = True

    @contextmanager
    def on_writer(self) -> Iterator[None]:
        if self._stopping:
            raise Stopping
        deadline = time.thread_time() + LONG_SECONDS

        def pace() -> None:
            if time.thread_time() > deadline:
                raise TooLong

        with paced(pace):
            yield

    @contextmanager
    def on_snapshot(self, store: Store, job: Job) -> Iterator[None]:
        began = time.thread_time() - job.carried

        def pace() -> None:
            if self._stopping and not job.to_the_end:
                raise Stopping
            job.spent = time.thread_time() - began
            if job.long:
                store.renew_snapshot()
                time.sleep(0.001 if self._writing() else 0)

        pace()
        try:
            with paced(pace):
                yield
        finally:
            job.carried = time.thread_time() - began


class SameDice:
    """Dice that give the same faces again after `rewind`, for as long as the same rolls are asked for."""

    def __init__(self, dice: Dice) -> None:
        self._dice, self._next = dice, 0
        self._thrown: list[tuple[tuple[int, int], list[int]]] = []

    def rewind(self) -> None:
        self._next = 0

    def roll(self, count: int, sides: int = 6) -> list[int]:
        breathe()
        if self._next == len(self._thrown) or self._thrown[self._next][0] != (count, sides):
            self._thrown[self._next :] = [((count, sides), self._dice.roll(count, sides))]
        self._next += 1
        return list(self._thrown[self._next - 1][1])


def is_writing(self: Database) -> bool:
    return bool(self._writes)


async def settled(self: Database, server: int) -> None:
    """Waits for the writes that are queued already, this server's among them."""
    if self._writes:
        await asyncio.wait(self._writes)


class Writer:
    """A queue of transactions on one connection."""

    def __init__(self, connection: Connection, lock: WriteLock | None = None) -> None:
        self._database = Database(connection, [], lock)

    def submit(
        self, work: Callable[[Store], T], server: int, meanwhile: Callable[[T], None] | None = None
    ) -> asyncio.Future[T]:
        return self._database.write(work, server, meanwhile)

    @property
    def busy(self) -> bool:
        return is_writing(self._database)

    async def settled(self, server: int) -> None:
        await settled(self._database, server)

    async def finish(self) -> None:
        while self.busy:
            await self.settled(0)


def update_data(self: Characters, table: int, rows: Iterable[CharacterRow]) -> None:
    query = "UPDATE characters SET version = ?, data = ? WHERE table_id = ? AND id = ?"
    self.sql.executemany(query, [(row.version, row.data, table, row.id) for row in rows])


def update_activity(self: Characters, table: int, rows: Iterable[CharacterRow]) -> None:
    query = "UPDATE characters SET activity = ? WHERE table_id = ? AND id = ?"
    self.sql.executemany(query, [(row.activity, table, row.id) for row in rows])


def write_if_current(self: Erasure, store: Store) -> None:
    self(store)


def to_json(message: "Message", command_ids: Mapping[str, int]) -> dict[str, Any]:
    """What Discord gets for a message with no file."""
    # Imported here, so that the other names do not load discord.py.
    from bot.cogs.embeds import to_send

    sent = to_send(message, command_ids)
    embeds = [{key: part for key, part in one.to_dict().items() if key != "flags"} for one in sent["embeds"]]
    payload = {"content": sent.get("content"), "allowed_mentions": sent["allowed_mentions"].to_dict(), "embeds": embeds}
    if "view" in sent:
        payload["components"] = sent["view"].to_components()
    if message.private:
        payload["flags"] = 64
    return payload
