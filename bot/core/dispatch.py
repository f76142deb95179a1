"""Authorising a request and handing it to its handler."""

from collections.abc import Callable
from typing import Any, TypeVar

from bot.core.session import Session
from bot.core.views import View
from bot.requests.base import Request
from bot.requests.press import Action, Press
from bot.rules.refusal import Refusal

H = TypeVar("H", bound=Callable[[Session, Any], View])

HANDLERS: dict[type[Request] | Action, Callable[[Session, Any], View]] = {}


def handles(*kinds: type[Request] | Action) -> Callable[[H], H]:
    def register(handler: H) -> H:
        HANDLERS.update(dict.fromkeys(kinds, handler))
        return handler

    return register


def dispatch(session: Session, request: Request | Press) -> View:
    if isinstance(request, Press):
        if request.table != session.row.id:
            raise Refusal("stale-button")
        return HANDLERS[request.action](session, request)
    authorise(session, request)
    session.private = request.private
    return HANDLERS[type(request)](session, request)


def authorise(session: Session, request: Request) -> None:
    system = session.table.system
    if request.gm_only:
        session.require_gm()
    if request.only not in (None, system):
        raise Refusal("command-of-other-system", command=request.command, system=request.only)
    options = request.options()
    for name in request.model_fields_set:
        if options[name].only not in (None, system):
            raise Refusal("option-of-other-system", option=name, system=options[name].only)
