"""Where every surface sends its requests. Each is authorised, played and committed here, one at a time a server."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakValueDictionary

from bot.core import handlers as handlers
from bot.core.choices.suggestions import Suggestion, suggest
from bot.core.dice import SystemDice, TableDice
from bot.core.dispatch import dispatch, still_live
from bot.core.door import mind_the_door
from bot.core.gm_pings import gm_concerned
from bot.core.handlers.fight.board import board
from bot.core.handlers.fight.turn_flow import follow_through, other_fights_changed
from bot.core.handlers.sheets.encounters import mend_encounters
from bot.core.handlers.table.awaited import Awaited, waits_named
from bot.core.journal.commit import Change, Overtaken, plan
from bot.core.origin import Origin
from bot.core.reports import involved
from bot.core.request_limits import within_limits
from bot.core.result import Erasure, Result
from bot.core.secrets.mentions import outsiders
from bot.core.secrets.namesakes import make_way, news_for_the_gm
from bot.core.secrets.screening import may_move_the_fight_here, screen
from bot.core.secrets.witnesses import fight_channel
from bot.core.session import Session
from bot.core.state.records import STORY
from bot.core.views import FacesForm, Outcome, Refused, Repeated, Report, Tracker, View
from bot.core.workers.effort import SHORT_WORK, Effort, Long, PortableDice, ReplayedDice
from bot.requests.base import Request
from bot.requests.controls.base import CONTROLS
from bot.requests.press import Press
from bot.rules.dice.expressions import Dice
from bot.rules.refusal import Refusal
from bot.rules.table import FIRST_SCENE, FIRST_SCENE_NAME, Language, Table
from bot.storage.database import Database, reading
from bot.storage.errors import Unavailable
from bot.storage.queries.journal import first_number
from bot.storage.store import Store
from bot.threads import in_thread

if TYPE_CHECKING:
    # The terminal has no workers, and starts sooner without their libraries.
    from bot.core.workers.pool import Workers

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
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def submit(self, origin: Origin, request: Request | Press) -> Outcome:
        """Plays a request, and returns its outcome once that is on disk.

        It never raises: a failure is an outcome as well, and has changed nothing.
        """
        try:
            async with self.turn(origin.guild):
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
            _place_board(session, outcome)
            return outcome

        return await self.database.read(read)

    async def awaited(self, guild: int, channel: int, table: int, keys: Collection[str]) -> Outcome:
        """The waits with these keys that still stand, for a reminder that anyone may read."""

        def read(store: Store) -> Outcome:
            home = next((row.channel for row in store.tables.of_guild(guild) if row.id == table), 0)
            session = self.session(store, Origin(guild, "", channel, home))
            waits = waits_named(session, keys) if session.row.id == table else []
            session.enter(waits[0].scene if waits else session.scene)
            outcome = _outcome(session, "recap", Awaited(waits), private=False)
            # A wait is reminded where its scene is played.
            outcome.channel_knows = replace(outcome.channel_knows, scenes=frozenset(wait.scene for wait in waits))
            _address(session, outcome, (wait.shown.character.id for wait in waits if wait.shown))
            return outcome

        return await self.database.read(read)

    async def place_tracker(self, table: int, place: tuple[int, int] | None, scene: int = FIRST_SCENE) -> None:
        channel, message = place or (None, None)
        await self.database.write(lambda store: store.tables.place_tracker(table, channel, message, scene))

    async def compute(self, guild: int, job: Callable[[], T]) -> T:
        """Runs a server's long job that needs no database, such as drawing a chart. It may raise a Refusal."""
        return await (self._workers.run(guild, job) if self._workers else in_thread(job))

    def session(self, store: Store, origin: Origin) -> Session:
        return Session(store, origin, self._dice, self.clock(), self._first_entry)

    def turn(self, guild: int) -> asyncio.Lock:
        """The lock that keeps a server's commands in order. However many it sends, it occupies one thread."""
        return self._turns.setdefault(guild, asyncio.Lock())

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
                outcome, change = await self._attempt(_Command(origin, request, self.clock(), self._first_entry), quick)
                if isinstance(change, Change):
                    await self.database.write(change.write_if_current)
                elif change:
                    await self._erase(change)
                return outcome
            except Overtaken:
                # Another process wrote meanwhile. Within a transaction, none can.
                quick = True
        raise Refusal("overtaken")

    async def _attempt(self, command: "_Command", quick: bool) -> _Prepared:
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


@dataclass(frozen=True)
class _Command:
    """All that playing a request needs besides the database and dice. It can be sent to a worker."""

    origin: Origin
    request: Request | Press
    now: float
    first_entry: int

    def commit(self, dice: Dice, effort: Effort, store: Store) -> _Prepared:
        outcome, change = self.prepare(dice, effort, store)
        if isinstance(change, Change):
            change.write(store)
            return outcome, None
        return outcome, change

    def prepare_alone(self, dice: Dice, path: Path) -> _Prepared:
        """`prepare` for a worker, which holds no snapshot. Raises Overtaken if the table changed while it was read."""
        with reading(path) as store:
            before = store.tables.last_entries(self.origin.guild)
            try:
                return self.prepare(dice, Effort(), store)
            finally:
                if store.tables.last_entries(self.origin.guild) != before:
                    raise Overtaken

    def prepare(self, dice: Dice, effort: Effort, store: Store) -> _Prepared:
        """Plays the request in memory, and works out what to write. A refusal thus has nothing to take back."""
        effort.check()
        origin, request = self.origin, self.request
        open_session = partial(Session, store, origin, dice, self.now, self.first_entry, effort)
        session = open_session()
        if session.repeated and (done := store.journal.by_interaction(origin.interaction or 0)):
            return _outcome(session, request.command, Repeated((done, STORY.validate_json(done.story)))), None
        try:
            if session.unreadable and request.command not in _RESCUES:
                raise Refusal("table-unreadable")
            result = dispatch(session, request)
            if request.lane != "read":
                result = _follow_up(session, request.control() if isinstance(request, Press) else request, result)
                make_way(session)
                mend_encounters(session)
            result = screen(session, result)
            outcome = _outcome(session, request.command, result.view, private=result.private)
            outcome.renamed = news_for_the_gm(session) if result.view.done else ()
            # A form may have tried its command out, to know what to ask.
            changes = request.lane != "read" and not isinstance(result.view, FacesForm)
            change = plan(session, outcome, result) if changes else None
        except Refusal as refusal:
            outcome = _outcome(session := open_session(), request.command, Refused(refusal.with_traceback(None)))
            # The renaming may be why a name did not mean what the GM expected.
            outcome.renamed = news_for_the_gm(session)
            return outcome, None
        _complete(session, request, result, outcome, changes=changes)
        return outcome, change


def _follow_up(session: Session, request: Request, result: Result) -> Result:
    """What comes after any command that may change something. A stranger's never moves a fight on."""
    result = within_limits(session, result)
    return mind_the_door(session, result if session.stranger else follow_through(session, request, result))


def _complete(session: Session, request: Request | Press, result: Result, outcome: Outcome, *, changes: bool) -> None:
    """Adds to the outcome what its reply needs besides the view: the turn card, and the controls that still work."""
    view, beside = result.view, request.beside if isinstance(request, Press) else ()
    outcome.answers, outcome.verdicts = result.answers, result.verdicts
    outcome.then, outcome.newcomer = result.then, result.newcomer
    outcome.reordered = other_fights_changed(session) if changes else ()
    outcome.screened, outcome.outsiders = result.screened, outsiders(session)
    outcome.calls_gm = bool(result.ask) or any(isinstance(one, Report) and one.calls_gm for one in (view, result.then))
    if result.verdicts is not None:
        # Those who roll here are shown here, wherever their scene is.
        rollers = {one.id for one in session.roster.some(involved(session.referee.events)) if not one.npc}
        outcome.channel_knows = replace(outcome.channel_knows, shown=outcome.channel_knows.shown | rollers)
    _address(session, outcome, involved(session.referee.events))
    if isinstance(request, Press):
        outcome.replaces, outcome.detailed = result.replaces, CONTROLS[request.command].detailed
        outcome.live = still_live(session, beside, result) if changes else frozenset(beside)
    on_turn_card = changes and view.done and any(press.action == "next" for press in outcome.live)
    if isinstance(view, Tracker) and not session.stranger:
        outcome.board = view
    elif session.table.combat and (
        on_turn_card or any(isinstance(one, Report) and one.turn for one in (view, result.then))
    ):
        outcome.board = board(session)
    if outcome.board or outcome.tracker:
        _place_board(session, outcome)


def _place_board(session: Session, outcome: Outcome) -> None:
    if session.table.combat and not may_move_the_fight_here(session):
        outcome.board_screened, outcome.fight_channel = True, fight_channel(session)


def _address(session: Session, outcome: Outcome, concerned: Iterable[int]) -> None:
    row = session.row
    outcome.by_hand = session.memo.by_hand
    outcome.gm_user = gm_concerned(session, session.roster.some(concerned))
    outcome.gm_role = None if row.gm_role == str(row.guild) else row.gm_role


def _outcome(session: Session, command: str, view: View, *, private: bool = True) -> Outcome:
    outcome = Outcome(session.origin, command, view, session.table, session.row.id, session.gm, private)
    scene = session.scenes.get(session.scene)
    outcome.scene, outcome.scene_name = session.scene, scene.name if scene else FIRST_SCENE_NAME
    onlookers = session.onlookers
    outcome.channel_knows = onlookers.once_shown(onlookers.channel)
    if not session.gm:
        outcome.user_knows = onlookers.once_shown(onlookers.user)
    return outcome
