"""Reading a typed sheet, and keeping one that is refused, so that nobody types it twice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import TypeVar

from bot.core.handlers.history.pages import REFUSED_SHEET
from bot.core.handlers.sheets.views import Draft, SheetRefused
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import Ask
from bot.parsing.names import printable
from bot.parsing.reader.questions import Answers, Unsettled
from bot.parsing.reader.results import ReadSheet, Remark
from bot.parsing.sheets import read_sheet
from bot.requests.written import Followed, FromFile, Written
from bot.rules.refusal import Refusal
from bot.rules.sheets import editing
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Equipped

W = TypeVar("W", bound=Followed)
# The most characters that one input of a form holds.
MAX_TEXT = 4000
# Reading this many characters is one unit of work. A text is read again for each sheet that it changes.
TEXT_A_UNIT = 20


def answers_of(request: Followed) -> Answers:
    return Answers(request.picks or {}, bool(request.confirmed))


def draft_of(request: Written) -> Draft:
    return Draft(*(getattr(request, name) or "" for name in Draft._fields))


def read_request(session: Session, request: Written, base: Equipped | None) -> ReadSheet:
    """Reads the request's sheet. `base` is the sheet that it changes, unless it is a new one."""
    stats, skills, weapons, notes = (getattr(request, name) for name in Draft._fields)
    session.effort.spend(len(f"{stats}{skills}{weapons}") / TEXT_A_UNIT)
    read = read_sheet(
        session.table.system, stats, weapons, skills=skills or None, base=base, answers=answers_of(request)
    )
    return replace(read, notes=(*map(printable, (notes or "").splitlines()), *read.notes))


def kept_if_refused(
    session: Session, request: Followed, play: Callable[[], Result], targets: Sequence[Character] = ()
) -> Result:
    """Plays the request, and keeps its text if the sheet has faults or questions, or if it came from a closed form."""
    try:
        return play()
    except Refusal as refusal:
        if not (request.from_a_form or isinstance(refusal, Unsettled)):
            raise
        return keep(session, request, refusal, targets)


def keep(session: Session, request: Followed, refusal: Refusal, targets: Sequence[Character] = ()) -> Result:
    # Whatever the command had begun is dropped.
    session.load_table(session.stored, session.last_entry)
    session.referee.emit("sheet-refused")
    options = request.model_dump(mode="json", exclude_unset=True)
    draft = Ask(request.command, options, [one.id for one in targets], variant=request.variant)
    size = len(request.file.data) if isinstance(request, FromFile) else None
    fixable = hasattr(request, "stats") if size is None else size <= MAX_TEXT
    view = SheetRefused(refusal.with_traceback(None), of_a_file=size is not None, fixable=fixable)
    return Result(view, "secret", sequel=draft, journal_as=REFUSED_SHEET)


def keeps_refused(handler: Callable[[Session, W], Result]) -> Callable[[Session, W], Result]:
    """`kept_if_refused`, for a handler that makes a new sheet."""

    @wraps(handler)
    def keeping(session: Session, request: W) -> Result:
        return kept_if_refused(session, request, lambda: handler(session, request))

    return keeping


def new_sheet(session: Session, request: Written, base: Equipped | None = None) -> tuple[Equipped, list[Remark]]:
    """The sheet that the request describes, with the reader's remarks."""
    read = read_request(session, request, base)
    stats = {**dict(base or ()), **read.stats}
    entries = read.skills, read.weapons, read.notes, read.rolls, read.counters
    return editing.new_sheet(session.referee.system, stats, *entries), list(read.remarks)
