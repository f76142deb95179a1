"""Checks who may send a command or press a control, then hands it to its handler."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.views import View
from bot.requests import for_game
from bot.requests.base import Request
from bot.requests.controls import Control
from bot.requests.press import Press
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character

# A bare view goes to the audience that its request declares.
Handler = Callable[[Session, Any], View | Result]
# Whom a control belongs to, besides the GM: a character's player, one user, or nobody. It refuses a stale control.
Keeper = Callable[[Session, Any], Character | str | None]
H = TypeVar("H", bound=Handler)

HANDLERS: dict[type[Request], Handler] = {}
KEEPERS: dict[type[Request], Keeper] = {}


def handles(*kinds: type[Request], keeper: Keeper | None = None) -> Callable[[H], H]:
    def register(handler: H) -> H:
        HANDLERS.update(dict.fromkeys(kinds, handler))
        for kind in kinds:
            if issubclass(kind, Control):
                assert keeper, f"{kind.command} must say who may press it"
                KEEPERS[kind] = keeper
        return handler

    return register


def anyone(session: Session, control: Control) -> str:
    return session.origin.user


def dispatch(session: Session, request: Request | Press) -> Result:
    request = request.control() if isinstance(request, Press) else request
    authorise(session, request := for_game(session.table.system, request))
    return as_result(HANDLERS[type(request)](session, request), request)


def still_live(session: Session, presses: Iterable[Press], result: Result) -> frozenset[Press]:
    """Those of a card's controls that still work after this result, which the journal does not hold yet."""
    settled = {
        result.answers,
        *(result.rewind.entries if result.rewind else ()),
        result.rewind and result.rewind.redoes,
    }
    live = set()
    for press in presses:
        with suppress(Refusal):
            control = press.control()
            if press.table == session.row.id and not (control.one_shot and press.entry in settled):
                KEEPERS[type(control)](session, control)
                live.add(press)
    return frozenset(live)


def as_result(answer: View | Result, request: Request) -> Result:
    return answer if isinstance(answer, Result) else private_if(request.private, answer)


def authorise(session: Session, request: Request) -> None:
    """Refuses a user who may not send it, and a control that is out of date."""
    if isinstance(request, Control) and (
        request.table not in request.tables(session.row.id)
        or request.needs not in (None, *session.referee.system.options)
    ):
        raise Refusal("stale-button")
    if request.gm_only:
        session.require_gm()
    if isinstance(request, Control):
        keeper = KEEPERS[type(request)](session, request)
        if keeper != session.origin.user:
            session.require_control(keeper if isinstance(keeper, Character) else None, request.denial)
