"""A roll whose skill is misspelt: it is refused, with a button that makes it as it was probably meant."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import TypeVar

from bot.core.dispatch import dispatch, handles
from bot.core.handlers.history.pages import REFUSED_SHEET
from bot.core.handlers.table.asks import sequel
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import Ask
from bot.core.views import View
from bot.requests import COMMANDS
from bot.requests.controls.rolls import AcceptRoll
from bot.requests.rolls import CallTest, Roll
from bot.rules.refusal import Refusal

R = TypeVar("R", Roll, CallTest)


@dataclass(frozen=True)
class RollSuggested(View):
    done = False

    refusal: Refusal


def suggesting(handler: Callable[[Session, R], Result]) -> Callable[[Session, R], Result]:
    @wraps(handler)
    def suggest(session: Session, request: R) -> Result:
        try:
            return handler(session, request)
        except Refusal as miss:
            # A misspelling in a saved roll, or in `opposing`, gets no button.
            if miss.reason != "unknown-skill-near" or miss.values["typed"] != request.dice:
                raise
            options = request.model_dump(mode="json", exclude_unset=True) | {"dice": str(miss.values["corrected"])}
            # A button holds only ids, so the journal keeps the roll for it, out of everyone's history, as a draft.
            session.referee.emit("sheet-refused")
            view = RollSuggested(miss.with_traceback(None))
            return Result(view, "secret", sequel=Ask(request.command, options, []), journal_as=REFUSED_SHEET)

    return suggest


def _typist(session: Session, control: AcceptRoll) -> str | None:
    ask, entry = sequel(session, control.draft), session.store.journal.by_seq(control.table, control.draft)
    if entry is None or entry.command != REFUSED_SHEET or ask.command not in (Roll.command, CallTest.command):
        raise Refusal("stale-button")
    return entry.actor


@handles(AcceptRoll, keeper=_typist)
def accept_roll(session: Session, control: AcceptRoll) -> Result:
    ask = sequel(session, control.draft)
    result = dispatch(session, COMMANDS[ask.command].model_validate(ask.options))
    return replace(result, answers=control.draft, replaces=True, journal_as=result.journal_as or ask.command)
