"""A player's request that waits for the GM's word."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from bot.core.dispatch import authorise, handles
from bot.core.records import STORY, Ask
from bot.core.reports import report
from bot.core.session import Session
from bot.core.views import View
from bot.requests import COMMANDS
from bot.requests.base import Request
from bot.requests.press import Press
from bot.rules.character import Character
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.storage.rows import EntryRow

Apply = Callable[[Session, Any, list[Character]], View]
A = TypeVar("A", bound=Apply)

_APPLY: dict[type[Request], Apply] = {}


def confirmed(kind: type[Request]) -> Callable[[A], A]:
    def register(apply: A) -> A:
        _APPLY[kind] = apply
        return apply

    return register


def ask_the_gm(session: Session, request: Request, targets: list[Character], summary: list[Event]) -> View:
    """Targets are kept by id: by the time the GM answers, the same words may name someone else."""
    for target in targets:
        target.require_alive()
        session.game.emit("asks", target, command=request.command)
    session.ask = Ask(request.command, request.model_dump(mode="json", exclude_unset=True), [one.id for one in targets])
    # Told through an NPC target if there is one, the details stay out of the players' history.
    npc = next((target.id for target in targets if target.npc), None)
    session.game.events += (replace(event, other=npc) for event in summary)
    result = report(session)
    result.request = summary
    return result


def _pending(session: Session, press: Press) -> tuple[EntryRow, Ask]:
    journal = session.store.journal
    entry = journal.by_seq(press.table, press.entry)
    if entry is None or (ask := STORY.validate_json(entry.story).ask) is None:
        raise Refusal("stale-button")
    if journal.is_answered(press.table, press.entry):
        raise Refusal("already-answered")
    session.answers = entry.seq
    return entry, ask


@handles("confirm")
def confirm(session: Session, press: Press) -> View:
    session.require_gm()
    _, ask = _pending(session, press)
    request = COMMANDS[ask.command].model_validate(ask.options)
    authorise(session, request)
    targets = [one for id_ in ask.targets if (one := session.roster.get(id_)) and not one.body.is_dead]
    if not targets:
        raise Refusal("targets-gone")
    return _APPLY[type(request)](session, request, targets)


@handles("decline")
def decline(session: Session, press: Press) -> View:
    entry, ask = _pending(session, press)
    if entry.actor != session.origin.user:
        session.require_gm()
    session.game.emit("declined", command=ask.command)
    return report(session)
