"""The one door to the game."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.core import handlers as handlers
from bot.core.board import board
from bot.core.commit import Change, Erasure, Overtaken, plan
from bot.core.dice import SystemDice
from bot.core.dispatch import dispatch, still_live
from bot.core.origin import Origin
from bot.core.pacing import MOST_LONG, Crowded, Job, Pacer, SameDice, Stopping, TooLong
from bot.core.records import STORY
from bot.core.result import Result
from bot.core.session import Session
from bot.core.suggestions import Suggestion, suggest
from bot.core.views import FacesForm, Outcome, Refused, Repeated, Report, Tracker, View
from bot.requests.base import Request
from bot.requests.controls import CONTROLS
from bot.requests.press import Press
from bot.rules.dice.expressions import Dice
from bot.rules.refusal import Refusal
from bot.rules.table import Language, Table
from bot.storage.database import Database
from bot.storage.errors import Unavailable
from bot.storage.journal import first_number
from bot.storage.store import Store

log = logging.getLogger(__name__)
T = TypeVar("T")
_Prepared = tuple[Outcome, Change | Erasure | None]
Meanwhile = Callable[[Outcome], None]

ATTEMPTS = 4
# All that works at a table whose own row cannot be read.
_RESCUES = ("gm export", "gm erase", "press erase", "privacy export", "privacy erase", "press forget", "help")


def incident(error: BaseException, doing: str) -> Refusal:
    """Logs an unexpected error under a reference, which the user gets too."""
    reference = secrets.token_hex(4)
    log.error("Unexpected error %s during %s", reference, doing, exc_info=error)
    return Refusal("unexpected", reference=reference)


class Core:
    def __init__(self, database: Database, dice: Dice | None = None, clock: Callable[[], float] = time.time) -> None:
        self.database, self.clock = database, clock
        self._dice = dice or SystemDice()
        self._pacer = Pacer(database.is_writing)
        self._first_entry = first_number(clock()) if database.path else 1
        # Keeps a server's commands in order, and lets it occupy one reader at most, however many it sends.
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def submit(self, origin: Origin, request: Request | Press, meanwhile: Meanwhile | None = None) -> Outcome:
        """Never raises: a failure is an outcome too, and has changed nothing.

        `meanwhile` may be given an outcome that is still on its way to the disk. Only the one returned may be shown.
        """
        try:
            return await self._apply(origin, request, meanwhile)
        except Stopping:
            return await self.refuse(origin, Refusal("stopping"))
        except Crowded:
            return await self.refuse(origin, Refusal("crowded", limit=MOST_LONG))
        except Unavailable as error:
            log.warning("The database refused /%s: %s", request.command, error)
            return await self.refuse(origin, Refusal(f"storage-{error.cause}"))
        except Exception as error:
            return await self.refuse(origin, incident(error, f"/{request.command}"))

    async def refuse(self, origin: Origin, refusal: Refusal) -> Outcome:
        """In the table's language, if the table can be read."""
        with suppress(Unavailable, ValueError):
            return await self._glance(origin, lambda session: _outcome(session, "", Refused(refusal)))
        return Outcome(origin, "", Refused(refusal), Table(system=origin.system, language=origin.language))

    async def suggest(
        self, origin: Origin, source: str, typed: str, language: Language, setting: str | None = None
    ) -> list[Suggestion]:
        return await self._glance(origin, lambda session: suggest(session, source, typed, language, setting))

    async def tracker(self, origin: Origin) -> Outcome:
        def read(store: Store) -> Outcome:
            session = self.session(store, origin)
            outcome = _outcome(session, "combat show", view := board(session), private=False)
            outcome.board = view
            return outcome

        return await self.database.read(read)

    async def place_tracker(self, table: int, place: tuple[int, int] | None) -> None:
        await self.database.write(lambda store: store.tables.place_tracker(table, *(place or (None, None))))

    def session(self, store: Store, origin: Origin, dice: Dice | None = None) -> Session:
        return Session(store, origin, dice or self._dice, self.clock(), self._first_entry)

    def turn(self, guild: int) -> asyncio.Lock:
        if (turn := self._turns.get(guild)) is None:
            turn = self._turns[guild] = asyncio.Lock()
        return turn

    def stop(self) -> None:
        """From now on, whatever has not begun to write is refused."""
        self._pacer.stop()

    async def _glance(self, origin: Origin, look: Callable[[Session], T]) -> T:
        return await self.database.glance(lambda store: look(self.session(store, origin)))

    async def _apply(self, origin: Origin, request: Request | Press, meanwhile: Meanwhile | None) -> Outcome:
        database, guild, dice = self.database, origin.guild, SameDice(self._dice)
        quick = request.lane == "quick"

        def whole(store: Store) -> _Prepared:
            with self._pacer.on_writer():
                outcome, change = self._prepare(store, origin, request, dice)
            if isinstance(change, Change):
                change.write(store)
                return outcome, None
            return outcome, change

        def staged(prepared: _Prepared) -> None:
            if meanwhile:
                meanwhile(prepared[0])

        def apart(job: Job, store: Store) -> _Prepared:
            with self._pacer.on_snapshot(store, job):
                return self._prepare(store, origin, request, dice)

        for _ in range(ATTEMPTS):
            dice.rewind()
            job = Job()
            try:
                async with self.turn(guild):
                    if not quick:
                        await database.settled(guild)
                        return await self._write(guild, *await database.read(partial(apart, job)))
                    written = database.write(whole, guild, staged)
                outcome, erasure = await written
                if erasure:
                    async with self.turn(guild):
                        await self._write(guild, outcome, erasure)
                return outcome
            except TooLong:
                quick = False
            except Overtaken:
                # Under the write lock nothing can overtake it, but only short work may go there.
                quick = not job.long
        return await self.refuse(origin, Refusal("overtaken"))

    async def _write(self, guild: int, outcome: Outcome, change: Change | Erasure | None) -> Outcome:
        database = self.database
        if isinstance(change, Change):
            await database.write(change.write_if_current, guild)
        elif change:
            await database.settled(guild)
            job = Job()
            while write := await database.read(partial(self._next_step, change, job)):
                job.to_the_end = True
                await database.write(write, guild)
            await database.flush_log()
        return outcome

    def _next_step(self, erasure: Erasure, job: Job, store: Store) -> Callable[[Store], None] | None:
        with self._pacer.on_snapshot(store, job):
            return erasure.step(store)

    def _prepare(self, store: Store, origin: Origin, request: Request | Press, dice: Dice) -> _Prepared:
        """Reads and decides. Nothing is written here, so a refusal has nothing to take back."""
        session = self.session(store, origin, dice)
        if session.repeated and (done := store.journal.by_interaction(origin.interaction or 0)):
            return _outcome(session, request.command, Repeated((done, STORY.validate_json(done.story)))), None
        try:
            if session.unreadable and request.command not in _RESCUES:
                raise Refusal("table-unreadable")
            result = dispatch(session, request)
            outcome = _outcome(session, request.command, result.view, private=result.private)
            # A form may have tried its command out, to know what to ask.
            changes = request.lane != "read" and not isinstance(result.view, FacesForm)
            change = plan(session, outcome, result=result) if changes else None
        except Refusal as refusal:
            return _outcome(self.session(store, origin), request.command, Refused(refusal.with_traceback(None))), None
        _address(session, request, result, outcome, changes=changes)
        return outcome, change


def _address(session: Session, request: Request | Press, result: Result, outcome: Outcome, *, changes: bool) -> None:
    """What the reply needs besides its view: the turn card, and what becomes of the card that was pressed."""
    view, row, beside = result.view, session.row, request.beside if isinstance(request, Press) else ()
    outcome.answers = result.answers
    outcome.gm_user, outcome.gm_role = row.last_gm, None if row.gm_role == str(row.guild) else row.gm_role
    if isinstance(request, Press):
        outcome.replaces, outcome.detailed = result.replaces, CONTROLS[request.command].detailed
        outcome.live = still_live(session, beside, result) if changes else frozenset(beside)
    on_turn_card = changes and any(press.action == "next" for press in outcome.live)
    if isinstance(view, Tracker):
        outcome.board = view
    elif session.table.combat and (on_turn_card or (isinstance(view, Report) and view.turn)):
        outcome.board = board(session)


def _outcome(session: Session, command: str, view: View, *, private: bool = True) -> Outcome:
    return Outcome(session.origin, command, view, session.table, session.row.id, session.gm, private)
