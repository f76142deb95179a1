"""Where every surface sends its requests. Each is authorised, played and committed here, one at a time a server."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.core import handlers as handlers
from bot.core.choices.suggestions import Suggestion, suggest
from bot.core.dice import SystemDice
from bot.core.dispatch import dispatch, still_live
from bot.core.gm_pings import gm_concerned
from bot.core.handlers.fight.board import board
from bot.core.handlers.fight.turn_flow import follow_through
from bot.core.handlers.table.awaited import Awaited, waits_named
from bot.core.journal.commit import Change, Overtaken, plan
from bot.core.long_work import MOST_LONG, Crowded, LongWork, Stopping
from bot.core.origin import Origin
from bot.core.reports import involved
from bot.core.result import Erasure, Result
from bot.core.session import Session
from bot.core.state.records import STORY
from bot.core.views import FacesForm, Outcome, Refused, Repeated, Report, Tracker, View
from bot.requests.base import Request
from bot.requests.controls.base import CONTROLS
from bot.requests.press import Press
from bot.rules.dice.expressions import Dice
from bot.rules.refusal import Refusal
from bot.rules.table import FIRST_SCENE, FIRST_SCENE_NAME, Language, Table
from bot.storage.database import Database
from bot.storage.errors import Unavailable
from bot.storage.queries.journal import first_number
from bot.storage.store import Store

log = logging.getLogger(__name__)
T = TypeVar("T")
_Prepared = tuple[Outcome, Change | Erasure | None]

ATTEMPTS = 4
# The only commands that work at a table whose own row cannot be read.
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
        self._in_play = 0
        self._long_work = LongWork(lambda: self._in_play)
        self._first_entry = first_number(clock()) if database.path else 1
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def submit(self, origin: Origin, request: Request | Press) -> Outcome:
        """Plays a request, and returns its outcome once that is on disk.

        It never raises: a failure is an outcome as well, and has changed nothing.
        """
        try:
            async with self.turn(origin.guild):
                return await self._play(origin, request)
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
        """The outcome that tells a refusal, in the table's language if the table can be read."""
        with suppress(Unavailable, ValueError):
            return await self._glance(origin, lambda session: _outcome(session, "", Refused(refusal)))
        return Outcome(origin, "", Refused(refusal), Table(system=origin.system, language=origin.language))

    async def suggest(
        self, origin: Origin, source: str, typed: str, language: Language, setting: str | None = None
    ) -> list[Suggestion]:
        return await self._glance(origin, lambda session: suggest(session, source, typed, language, setting))

    async def tracker(self, origin: Origin, scene: int | None = None) -> Outcome:
        """The turn card of that scene, or else of the channel's."""

        def read(store: Store) -> Outcome:
            session = self.session(store, origin)
            session.enter(session.scene if scene is None else scene)
            outcome = _outcome(session, "combat show", view := board(session), private=False)
            outcome.board = view
            return outcome

        return await self.database.read(read)

    async def awaited(self, guild: int, channel: int, table: int, keys: Collection[str]) -> Outcome:
        """Those of these waits that still stand, for a reminder that anyone may read."""

        def read(store: Store) -> Outcome:
            home = next((row.channel for row in store.tables.of_guild(guild) if row.id == table), 0)
            session = self.session(store, Origin(guild, "", channel, home))
            waits = waits_named(session, keys) if session.row.id == table else []
            session.enter(waits[0].scene if waits else session.scene)
            outcome = _outcome(session, "recap", Awaited(waits), private=False)
            _address(session, outcome, (wait.shown.character.id for wait in waits if wait.shown))
            return outcome

        return await self.database.read(read)

    async def place_tracker(self, table: int, place: tuple[int, int] | None, scene: int = FIRST_SCENE) -> None:
        channel, message = place or (None, None)
        await self.database.write(lambda store: store.tables.place_tracker(table, channel, message, scene))

    def session(self, store: Store, origin: Origin, dice: Dice | None = None) -> Session:
        return Session(store, origin, dice or self._dice, self.clock(), self._first_entry)

    def turn(self, guild: int) -> asyncio.Lock:
        """The lock that keeps a server's commands in order. However many it sends, it occupies one thread."""
        return self._turns.setdefault(guild, asyncio.Lock())

    def stop(self) -> None:
        """Refuses, from now on, every command that has not begun to write."""
        self._long_work.stopping = True

    async def _glance(self, origin: Origin, look: Callable[[Session], T]) -> T:
        return await self.database.glance(lambda store: look(self.session(store, origin)))

    async def _play(self, origin: Origin, request: Request | Press) -> Outcome:
        """A quick request is one transaction. Any other is worked out on a snapshot, and then written."""
        quick, long = request.lane == "quick", False
        self._in_play += 1
        try:
            for _ in range(ATTEMPTS):
                try:
                    if quick:
                        outcome, change = await self.database.write(partial(self._commit, origin, request))
                    else:
                        work = partial(self._long_work.run, partial(self._prepare, origin, request), self._dice)
                        (outcome, change), long = await self.database.read(work)
                    if isinstance(change, Change):
                        await self.database.write(change.write_if_current)
                    elif change:
                        await self._erase(change)
                    return outcome
                except Overtaken:
                    # Another process wrote meanwhile. Within a transaction none can, but long work may not go there.
                    quick = not long
        finally:
            self._in_play -= 1
        return await self.refuse(origin, Refusal("overtaken"))

    def _commit(self, origin: Origin, request: Request | Press, store: Store) -> _Prepared:
        self._long_work.require_running()
        outcome, change = self._prepare(origin, request, store, self._dice)
        if isinstance(change, Change):
            change.write(store)
            return outcome, None
        return outcome, change

    async def _erase(self, erasure: Erasure) -> None:
        """Other servers write between its steps. It can be cancelled only until the first is written."""
        first = partial(self._long_work.run, lambda store, dice: erasure.step(store), self._dice)
        write, _ = await self.database.read(first)
        while write:
            await self.database.write(write)
            write = await self.database.read(erasure.step)
        await self.database.flush_log()

    def _prepare(self, origin: Origin, request: Request | Press, store: Store, dice: Dice) -> _Prepared:
        """Plays the request in memory, and works out what to write. A refusal thus has nothing to take back."""
        session = self.session(store, origin, dice)
        if session.repeated and (done := store.journal.by_interaction(origin.interaction or 0)):
            return _outcome(session, request.command, Repeated((done, STORY.validate_json(done.story)))), None
        try:
            if session.unreadable and request.command not in _RESCUES:
                raise Refusal("table-unreadable")
            result = dispatch(session, request)
            if request.lane != "read":
                result = follow_through(session, request.control() if isinstance(request, Press) else request, result)
            outcome = _outcome(session, request.command, result.view, private=result.private)
            # A form may have tried its command out, to know what to ask.
            changes = request.lane != "read" and not isinstance(result.view, FacesForm)
            change = plan(session, outcome, result) if changes else None
        except Refusal as refusal:
            return _outcome(self.session(store, origin), request.command, Refused(refusal.with_traceback(None))), None
        _complete(session, request, result, outcome, changes=changes)
        return outcome, change


def _complete(session: Session, request: Request | Press, result: Result, outcome: Outcome, *, changes: bool) -> None:
    """Adds to the outcome what its reply needs besides the view: the turn card, and the controls that still work."""
    view, beside = result.view, request.beside if isinstance(request, Press) else ()
    outcome.answers, outcome.verdicts = result.answers, result.verdicts
    outcome.then = result.then
    _address(session, outcome, involved(session.referee.events))
    if isinstance(request, Press):
        outcome.replaces, outcome.detailed = result.replaces, CONTROLS[request.command].detailed
        outcome.live = still_live(session, beside, result) if changes else frozenset(beside)
    on_turn_card = changes and any(press.action == "next" for press in outcome.live)
    if isinstance(view, Tracker):
        outcome.board = view
    elif session.table.combat and (
        on_turn_card or any(isinstance(one, Report) and one.turn for one in (view, result.then))
    ):
        outcome.board = board(session)


def _address(session: Session, outcome: Outcome, concerned: Iterable[int]) -> None:
    row = session.row
    outcome.by_hand = session.memo.by_hand
    outcome.gm_user = gm_concerned(session, session.roster.some(concerned))
    outcome.gm_role = None if row.gm_role == str(row.guild) else row.gm_role


def _outcome(session: Session, command: str, view: View, *, private: bool = True) -> Outcome:
    outcome = Outcome(session.origin, command, view, session.table, session.row.id, session.gm, private)
    scene = session.scenes.get(session.scene)
    outcome.scene, outcome.scene_name = session.scene, scene.name if scene else FIRST_SCENE_NAME
    return outcome
