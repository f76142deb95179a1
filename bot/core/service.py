"""Where every surface sends its requests. Each is authorised, played and committed here, one at a time a server."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakValueDictionary

from bot.core import handlers as handlers
from bot.core.choices.suggestions import Suggestion, suggest
from bot.core.command import Command, Prepared
from bot.core.dice import SystemDice, TableDice
from bot.core.handlers.fight.board import board
from bot.core.handlers.table.awaited import Awaited, waits_named
from bot.core.journal.commit import Change, Overtaken
from bot.core.origin import Origin
from bot.core.outcomes import address, outcome_of, place_board
from bot.core.result import Erasure
from bot.core.session import Session
from bot.core.views import Outcome, Refused
from bot.core.workers.effort import SHORT_WORK, Effort, Long, PortableDice, ReplayedDice
from bot.requests.base import Request
from bot.requests.press import Press
from bot.rules.dice.expressions import Dice
from bot.rules.refusal import Refusal
from bot.rules.table import FIRST_SCENE, Language, Table
from bot.storage.database import Database
from bot.storage.errors import Unavailable
from bot.storage.queries.journal import first_number
from bot.storage.store import Store
from bot.threads import in_thread

if TYPE_CHECKING:
    # The terminal has no workers, and starts sooner without their libraries.
    from bot.core.workers.pool import Workers

log = logging.getLogger(__name__)
T = TypeVar("T")

ATTEMPTS = 4


def incident(error: BaseException, doing: str) -> Refusal:
    """Logs an unexpected error under a reference, which the user gets too."""
    reference = secrets.token_hex(4)
    log.error("Unexpected error %s during %s", reference, doing, exc_info=error)
    return Refusal("unexpected", reference=reference)


class Core:
    def __init__(
        self,
        database: Database,
        dice: Dice | None = None,
        clock: Callable[[], float] = time.time,
        workers: "Workers | None" = None,
    ) -> None:
        """Long work goes to the `workers`. Without them, or with a database in memory, it runs on a thread."""
        self.database, self.clock = database, clock
        self._dice = dice or SystemDice()
        self._workers = workers
        self._stopping = False
        self._first_entry = first_number(clock()) if database.path else 1
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def submit(self, origin: Origin, request: Request | Press) -> Outcome:
        """Plays a request, and returns its outcome once that is on disk.

        It never raises: a failure is an outcome as well, and has changed nothing.
        """
        try:
            async with self.server_lock(origin.guild):
                return await self._play(origin, request)
        except Refusal as refusal:
            return await self.refuse(origin, refusal)
        except Unavailable as error:
            log.warning("The database refused /%s: %s", request.command, error)
            return await self.refuse(origin, Refusal(f"storage-{error.cause}"))
        except Exception as error:
            return await self.refuse(origin, incident(error, f"/{request.command}"))

    async def refuse(self, origin: Origin, refusal: Refusal) -> Outcome:
        """The outcome that tells a refusal, in the table's language if the table can be read."""
        with suppress(Unavailable, ValueError):
            return await self._glance(origin, lambda session: outcome_of(session, "", Refused(refusal)))
        return Outcome(origin, "", Refused(refusal), Table(system=origin.system, language=origin.language))

    async def suggest(
        self, origin: Origin, source: str, typed: str, language: Language, context: str | None = None
    ) -> list[Suggestion]:
        return await self._glance(origin, lambda session: suggest(session, source, typed, language, context))

    async def board(self, origin: Origin, scene: int | None = None) -> Outcome:
        """The turn card of that scene, or else of the channel's."""

        def read(store: Store) -> Outcome:
            session = self.session(store, origin)
            session.enter(session.scene if scene is None else scene)
            outcome = outcome_of(session, "combat show", view := board(session), private=False)
            outcome.board = view
            place_board(session, outcome)
            return outcome

        return await self.database.read(read)

    async def awaited(self, guild: int, channel: int, table: int, keys: Collection[str]) -> Outcome:
        """The waits with these keys that still stand, for a reminder that anyone may read."""

        def read(store: Store) -> Outcome:
            home = next((row.channel for row in store.tables.of_guild(guild) if row.id == table), 0)
            session = self.session(store, Origin(guild, "", channel, home))
            waits = waits_named(session, keys) if session.row.id == table else []
            session.enter(waits[0].scene if waits else session.scene)
            outcome = outcome_of(session, "recap", Awaited(waits), private=False)
            # A wait is reminded where its scene is played.
            outcome.channel_knows = replace(outcome.channel_knows, scenes=frozenset(wait.scene for wait in waits))
            address(session, outcome, (wait.shown.character.id for wait in waits if wait.shown))
            return outcome

        return await self.database.read(read)

    async def place_turn_card(self, table: int, place: tuple[int, int] | None, scene: int = FIRST_SCENE) -> None:
        channel, message = place or (None, None)
        await self.database.write(lambda store: store.tables.place_turn_card(table, channel, message, scene))

    async def compute(self, guild: int, job: Callable[[], T]) -> T:
        """Runs a server's long job that needs no database, such as drawing a chart. It may raise a Refusal."""
        return await (self._workers.run(guild, job) if self._workers else in_thread(job))

    def session(self, store: Store, origin: Origin) -> Session:
        return Session(store, origin, self._dice, self.clock(), self._first_entry)

    def server_lock(self, guild: int) -> asyncio.Lock:
        """The lock that keeps a server's commands in order. However many it sends, it occupies one thread."""
        return self._locks.setdefault(guild, asyncio.Lock())

    def stop(self) -> None:
        """Refuses, from now on, every command that has not begun to write."""
        self._stopping = True
        if self._workers:
            self._workers.stop()

    def _require_running(self) -> None:
        if self._stopping:
            raise Refusal("stopping")

    async def _glance(self, origin: Origin, look: Callable[[Session], T]) -> T:
        return await self.database.glance(lambda store: look(self.session(store, origin)))

    async def _play(self, origin: Origin, request: Request | Press) -> Outcome:
        quick = request.lane == "quick"
        for _ in range(ATTEMPTS):
            try:
                outcome, change = await self._attempt(Command(origin, request, self.clock(), self._first_entry), quick)
                if isinstance(change, Change):
                    await self.database.write(change.write_if_current)
                elif change:
                    await self._erase(change)
                return outcome
            except Overtaken:
                # Another process wrote meanwhile. Within a transaction, none can.
                quick = True
        raise Refusal("overtaken")

    async def _attempt(self, command: Command, quick: bool) -> Prepared:
        """Plays a quick command in one transaction, and any other on a snapshot.

        One that proves long goes to a worker.
        """
        dice, effort = TableDice(self._dice), Effort(SHORT_WORK, self._require_running)
        try:
            if quick:
                return await self.database.write(partial(command.commit, dice, effort))
            return await self.database.read(partial(command.prepare, dice, effort))
        except Long:
            faces = dice.collect()
        if self._workers and (path := self.database.path):
            # Work that has rolled nothing, such as a prognosis, must not use up dice that are seeded.
            fresh = PortableDice(self._dice if faces else SystemDice())
            job = partial(command.prepare_alone, ReplayedDice(faces, fresh), path)
            return await self._workers.run(command.origin.guild, job)
        unlimited = Effort(check=self._require_running)
        return await self.database.read(partial(command.prepare, ReplayedDice(faces, self._dice), unlimited))

    async def _erase(self, erasure: Erasure) -> None:
        """Writes an erasure step by step, so that other servers write in between. Once begun, it is not cancelled."""
        write = await self.database.read(erasure.step)
        self._require_running()
        while write:
            await self.database.write(write)
            write = await self.database.read(erasure.step)
        await self.database.flush_log()
