"""The one door to the game."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.core import handlers as handlers
from bot.core.board import board
from bot.core.commit import Change, Erasure, Overtaken, plan
from bot.core.dice import SystemDice
from bot.core.dispatch import dispatch, still_live
from bot.core.origin import Origin
from bot.core.records import STORY
from bot.core.result import Result
from bot.core.session import Session
from bot.core.suggestions import Suggestion, suggest
from bot.core.views import FacesForm, Outcome, Refused, Repeated, Report, Tracker, View
from bot.requests.base import Request
from bot.requests.controls import CONTROLS
from bot.requests.press import Press
from bot.rules.dice import Dice
from bot.rules.refusal import Refusal
from bot.rules.table import Language, Table
from bot.storage.database import Database
from bot.storage.errors import Unavailable
from bot.storage.store import Store

log = logging.getLogger(__name__)
T = TypeVar("T")


def incident(error: BaseException, doing: str) -> Refusal:
    """Logs an unexpected error under a reference, which the user gets too."""
    reference = secrets.token_hex(4)
    log.error("Unexpected error %s during %s", reference, doing, exc_info=error)
    return Refusal("unexpected", reference=reference)


class Core:
    def __init__(self, database: Database, dice: Dice | None = None, clock: Callable[[], float] = time.time) -> None:
        self.database, self.clock = database, clock
        self._dice = dice or SystemDice()
        # Keeps a server's commands in order, and lets it occupy one reader at most, however many it sends.
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def submit(self, origin: Origin, request: Request | Press) -> Outcome:
        """Never raises: a failure is an outcome too, and has changed nothing."""
        try:
            return await self._apply(origin, request)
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
            session = self._session(store, origin)
            outcome = _outcome(session, "combat show", view := board(session), private=False)
            outcome.board = view
            return outcome

        return await self.database.read(read)

    async def place_tracker(self, table: int, place: tuple[int, int] | None) -> None:
        await self.database.write(lambda store: store.tables.place_tracker(table, *(place or (None, None))))

    def _session(self, store: Store, origin: Origin) -> Session:
        return Session(store, origin, self._dice, self.clock())

    async def _glance(self, origin: Origin, look: Callable[[Session], T]) -> T:
        return await self.database.glance(lambda store: look(self._session(store, origin)))

    async def _apply(self, origin: Origin, request: Request | Press) -> Outcome:
        def whole(store: Store) -> tuple[Outcome, Change | Erasure | None]:
            outcome, change = self._prepare(store, origin, request)
            if change:
                change.write(store)
            return outcome, change

        database, guild = self.database, origin.guild
        if (turn := self._turns.get(guild)) is None:
            turn = self._turns[guild] = asyncio.Lock()
        async with turn:
            if request.lane != "quick":
                await database.settled(guild)
                outcome, change = await database.read(lambda store: self._prepare(store, origin, request))
                with suppress(Overtaken):
                    if change:
                        await database.write(change.write_if_current, guild)
                    return outcome
            written = database.write(whole, guild)
        outcome, change = await written
        if isinstance(change, Erasure):
            await database.flush_log()
        return outcome

    def _prepare(
        self, store: Store, origin: Origin, request: Request | Press
    ) -> tuple[Outcome, Change | Erasure | None]:
        """Reads and decides. Nothing is written here, so a refusal has nothing to take back."""
        session = self._session(store, origin)
        if session.repeated and (done := store.journal.by_interaction(origin.interaction or 0)):
            return _outcome(session, request.command, Repeated((done, STORY.validate_json(done.story)))), None
        try:
            result = dispatch(session, request)
        except Refusal as refusal:
            return _outcome(self._session(store, origin), request.command, Refused(refusal.with_traceback(None))), None
        outcome = _outcome(session, request.command, result.view, private=result.private)
        # A form may have tried its command out, to know what to ask.
        changes = request.lane != "read" and not isinstance(result.view, FacesForm)
        change = plan(session, outcome, result=result) if changes else None
        _address(session, request, result, outcome)
        return outcome, change


def _address(session: Session, request: Request | Press, result: Result, outcome: Outcome) -> None:
    """What the reply needs besides its view: the turn card, and what becomes of the card that was pressed."""
    view, row, beside = result.view, session.row, request.beside if isinstance(request, Press) else ()
    outcome.answers = result.answers
    outcome.gm_user, outcome.gm_role = row.last_gm, None if row.gm_role == str(row.guild) else row.gm_role
    if isinstance(request, Press):
        outcome.replaces, outcome.detailed = result.replaces, CONTROLS[request.command].detailed
        outcome.live = frozenset(beside) if request.lane == "read" else still_live(session, beside, result)
    on_turn_card = request.lane != "read" and any(press.action == "next" for press in outcome.live)
    if isinstance(view, Tracker):
        outcome.board = view
    elif session.table.combat and (on_turn_card or (isinstance(view, Report) and view.turn)):
        outcome.board = board(session)


def _outcome(session: Session, command: str, view: View, *, private: bool = True) -> Outcome:
    return Outcome(session.origin, command, view, session.table, session.row.id, session.gm, private)
