"""One command, from its request to its outcome and the rows to write."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bot.core import handlers as handlers
from bot.core.dispatch import dispatch
from bot.core.door import mind_the_door
from bot.core.handlers.fight.turn_flow import follow_through
from bot.core.handlers.sheets.encounters import mend_encounters
from bot.core.journal.commit import Change, Overtaken, plan
from bot.core.origin import Origin
from bot.core.outcomes import complete, outcome_of
from bot.core.request_limits import within_limits
from bot.core.result import Erasure, Result
from bot.core.secrets.namesakes import make_way, news_for_the_gm
from bot.core.secrets.screening import screen
from bot.core.session import Session
from bot.core.state.records import STORY
from bot.core.views import FacesForm, Outcome, Refused, Repeated
from bot.core.workers.effort import Effort
from bot.requests.base import Request
from bot.requests.press import Press
from bot.rules.dice.expressions import Dice
from bot.rules.refusal import Refusal
from bot.storage.database import reading
from bot.storage.store import Store

Prepared = tuple[Outcome, Change | Erasure | None]
# The only commands that work at a table whose own row cannot be read.
_RESCUES = ("gm export", "gm erase", "press erase", "privacy export", "privacy erase", "press forget", "help")


@dataclass(frozen=True)
class Command:
    """All that playing a request needs besides the database and dice. It can be sent to a worker."""

    origin: Origin
    request: Request | Press
    now: float
    first_entry: int

    def commit(self, dice: Dice, effort: Effort, store: Store) -> Prepared:
        outcome, change = self.prepare(dice, effort, store)
        if isinstance(change, Change):
            change.write(store)
            return outcome, None
        return outcome, change

    def prepare_alone(self, dice: Dice, path: Path) -> Prepared:
        """`prepare` for a worker, which holds no snapshot. Raises Overtaken if the table changed while it was read."""
        with reading(path) as store:
            before = store.tables.last_entries(self.origin.guild)
            try:
                return self.prepare(dice, Effort(), store)
            finally:
                if store.tables.last_entries(self.origin.guild) != before:
                    raise Overtaken

    def prepare(self, dice: Dice, effort: Effort, store: Store) -> Prepared:
        """Plays the request in memory, and works out what to write. A refusal thus has nothing to take back."""
        effort.check()
        origin, request = self.origin, self.request
        open_session = partial(Session, store, origin, dice, self.now, self.first_entry, effort)
        session = open_session()
        if session.repeated and (done := store.journal.by_interaction(origin.interaction or 0)):
            return outcome_of(session, request.command, Repeated((done, STORY.validate_json(done.story)))), None
        try:
            if session.unreadable and request.command not in _RESCUES:
                raise Refusal("table-unreadable")
            result = dispatch(session, request)
            if request.lane != "read":
                result = _follow_up(session, request.control() if isinstance(request, Press) else request, result)
                make_way(session)
                mend_encounters(session)
            result = screen(session, result)
            outcome = outcome_of(session, request.command, result.view, private=result.private)
            outcome.renamed = news_for_the_gm(session) if result.view.done else ()
            # A form may have tried its command out, to know what to ask.
            changes = request.lane != "read" and not isinstance(result.view, FacesForm)
            change = plan(session, outcome, result) if changes else None
        except Refusal as refusal:
            outcome = outcome_of(session := open_session(), request.command, Refused(refusal.with_traceback(None)))
            # The renaming may be why a name did not mean what the GM expected.
            outcome.renamed = news_for_the_gm(session)
            return outcome, None
        complete(session, request, result, outcome, changes=changes)
        return outcome, change


def _follow_up(session: Session, request: Request, result: Result) -> Result:
    """What comes after any command that may change something. A stranger's never moves a fight on."""
    result = within_limits(session, result)
    return mind_the_door(session, result if session.stranger else follow_through(session, request, result))
