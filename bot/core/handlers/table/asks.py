"""A player's request that waits for the GM's word."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from bot.core.dispatch import as_result, authorise, handles
from bot.core.journal.open_requests import has_lapsed
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import STORY, Ask
from bot.core.views import Question, View
from bot.requests import COMMANDS, for_game
from bot.requests.base import Request
from bot.requests.controls.table import Confirm, Decline
from bot.rules.events import Event
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.storage.rows import EntryRow


@dataclass(frozen=True)
class Named:
    """The characters that a request names. They are kept by id: later, the same words may name someone else."""

    targets: list[Character]
    others: dict[str, list[Character]] = field(default_factory=dict)
    # Set when the GM confirms: who asked, and `Ask.marks`.
    asker: str | None = None
    marks: dict[str, int] = field(default_factory=dict)

    def with_request(self, request: Request) -> Ask:
        options = request.model_dump(mode="json", exclude_unset=True)
        others = {option: [one.id for one in named] for option, named in self.others.items()}
        return Ask(request.command, options, [one.id for one in self.targets], others, request.variant, self.marks)


Apply = Callable[[Session, Any, Named], View | Result]
A = TypeVar("A", bound=Apply)

_APPLY: dict[type[Request], Apply] = {}
_ACROSS_SCENES: set[type[Request]] = set()


def confirmed(*kinds: type[Request], across_scenes: bool = False) -> Callable[[A], A]:
    """Registers what carries a request out. That happens in its characters' scene, unless it is `across_scenes`."""

    def register(apply: A) -> A:
        _APPLY.update(dict.fromkeys(kinds, apply))
        _ACROSS_SCENES.update(kinds if across_scenes else ())
        return apply

    return register


def ask_the_gm(session: Session, request: Request, named: Named, summary: list[Event]) -> Result:
    for target in named.targets:
        target.require_admitted()
        target.require_alive()
        session.referee.emit("asks", target, command=request.command)
    # Told through an NPC target if there is one, the details stay out of the players' history.
    npc = next((target.id for target in named.targets if target.npc), None)
    by = Event("request-by", values={"user": session.origin.user})
    session.referee.events += (by, *(replace(event, other=npc) for event in summary))
    view = report(session)
    asker = next(iter(named.others.get("attacker", ())), None) or session.usual_character()
    view.request, view.calls_gm, view.asker = [*summary, by], True, asker.name if asker else None
    view.shown, view.pings = [], []
    return Result(view, ask=replace(named.with_request(request), by=asker.id if asker else None))


def _pending(session: Session, seq: int) -> tuple[EntryRow, Ask]:
    journal = session.store.journal
    entry = journal.by_seq(session.row.id, seq)
    if entry is None or (ask := STORY.validate_json(entry.story).ask) is None:
        raise Refusal("stale-button")
    if journal.is_answered(session.row.id, seq):
        raise Refusal("already-answered")
    if has_lapsed(session, entry, ask):
        raise Refusal("request-lapsed")
    return entry, ask


def _asker(session: Session, control: Confirm | Decline) -> str | None:
    return _pending(session, control.request)[0].actor


def sequel(session: Session, seq: int) -> Ask:
    """What a journal entry left for a button to do. Refused if the entry was undone or the button was used."""
    journal = session.store.journal
    entry = journal.by_seq(session.row.id, seq)
    if entry is None or entry.state == "undone" or (ask := STORY.validate_json(entry.story).sequel) is None:
        raise Refusal("stale-button")
    if journal.is_answered(session.row.id, seq):
        raise Refusal("already-done")
    return ask


def _others(session: Session, ask: Ask) -> dict[str, list[int]]:
    if "carer" in ask.others or not isinstance(name := ask.options.get("carer"), str):
        return ask.others
    # Format 1 kept a carer's name.
    row = session.store.characters.by_key(session.row.id, fold(name))
    return {"carer": [row.id if row and row.known else 0]}


def carry_out(session: Session, ask: Ask, asker: str | None = None) -> Result:
    # Formats 1 and 2 stored the name of the request's class.
    variant = "whole" if ask.variant == "EditWhole" else ask.variant
    variants = (kind for kind in _APPLY if variant and (kind.command, kind.variant) == (ask.command, variant))
    request = for_game(session.table.system, next(variants, COMMANDS[ask.command]).model_validate(ask.options))
    authorise(session, request)
    session.effort.weigh(request)
    targets = [one for id_ in ask.targets if (one := session.roster.get(id_)) and not one.body.is_dead]
    if ask.targets and not targets:
        raise Refusal("targets-gone")
    others = {option: session.roster.some(ids) for option, ids in _others(session, ask).items()}
    if gone := next((option for option, named in others.items() if not named), None):
        raise Refusal("named-gone", option=gone)
    if type(request) not in _ACROSS_SCENES:
        session.play_with([*targets, *(one for named in others.values() for one in named)])
    return as_result(_APPLY[type(request)](session, request, Named(targets, others, asker, ask.marks)), request)


@handles(Confirm, keeper=_asker)
def confirm(session: Session, control: Confirm) -> Result:
    entry, ask = _pending(session, control.request)
    session.granting = True
    result = carry_out(session, ask, entry.actor)
    # A request stands for as long as the GM has a further question to answer.
    return result if isinstance(result.view, Question) else replace(result, answers=control.request, replaces=True)


@handles(Decline, keeper=_asker)
def decline(session: Session, control: Decline) -> Result:
    return drop_request(session, control.request)


def drop_request(session: Session, seq: int) -> Result:
    session.referee.emit("declined", command=_pending(session, seq)[1].command)
    return Result(report(session), answers=seq, replaces=True)
