"""Backstage: a GM's command that posts nothing, reveals nobody and stays out of the players' history."""

from dataclasses import replace

from bot.core.reports import cast_of
from bot.core.result import Result
from bot.core.secrets.witnesses import take_off_stage
from bot.core.session import Session
from bot.core.views import Report
from bot.requests import hazards, play
from bot.requests.base import BACKSTAGE, Request
from bot.requests.controls.wounds import Accept, SpendPoint
from bot.rules.refusal import Refusal
from bot.rules.sheets.editing import named_effect


def is_backstage(session: Session, request: Request) -> bool:
    """Whether the command plays backstage. Refuses `secret:true` from a player, or on a player character."""
    if isinstance(request, SpendPoint | Accept):
        return _settles_a_secret(session, request)
    option = type(request).model_fields.get("secret")
    if option is None or BACKSTAGE not in option.metadata:
        return False
    given = dict(request)
    if not given["secret"]:
        return given["secret"] is None and session.gm and _is_among_the_unseen(session, request)
    session.require_gm()
    if player := next((one for one in session.find_all(given["target"]) if not one.npc), None):
        raise Refusal("backstage-on-player", name=player.name)
    return True


def _settles_a_secret(session: Session, control: SpendPoint | Accept) -> bool:
    entry, subject = session.store.journal.by_seq(control.table, control.offer), session.roster.get(control.subject)
    return bool(session.gm and subject and subject.npc and entry and entry.shown is None)


def _is_among_the_unseen(session: Session, request: Request) -> bool:
    if isinstance(request, play.Attack) and request.attacker is not None:
        named = [*session.find_all(request.target), *session.find_all(request.attacker)]
    elif isinstance(request, hazards.Custom):
        named = session.find_all(request.target)
    elif isinstance(request, hazards.EndEffect):
        named = [one for one in session.find_all(request.target) if named_effect(one, request.effect)]
    else:
        return False
    return bool(named) and all(map(session.is_unseen, named))


def kept_backstage(session: Session, result: Result, *, hiding: bool = False) -> Result:
    """Makes the result secret, and reveals nobody. If `hiding`, the NPCs that it names also leave the stage."""
    named, session.referee.revealed = session.referee.revealed, set()
    for npc in session.roster.some(sorted(named)) if hiding else ():
        if npc.revealed and not (npc.seat or npc.master):
            take_off_stage(npc)
            session.referee.emit("off-stage", npc)
    if isinstance(view := result.view, Report):
        view.cast, view.pings = cast_of(session, view.events), []
    return replace(result, audience="secret")
