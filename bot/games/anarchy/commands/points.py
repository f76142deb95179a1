"""/anarchy."""

from typing import cast

from bot.core.dispatch import handles
from bot.core.reports import report, reveal
from bot.core.session import Session
from bot.core.views import View
from bot.games.anarchy.commands import requests
from bot.games.anarchy.rules import monitors
from bot.games.anarchy.rules.runner import Runner
from bot.rules.combat import initiative
from bot.rules.gm_points import add_gm_points, gm_points
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character


@handles(requests.SpendAnarchy)
def spend_anarchy(session: Session, request: requests.SpendAnarchy) -> View:
    """Spends an Anarchy point: on a box, or on a boost, an interruption or a turn in the story (A14, A56)."""
    if request.gm:
        session.require_gm()
    if request.use and (request.heal or request.target is not None):
        raise Refusal("one-use-a-point")
    if request.target is not None and not request.heal:
        raise Refusal("missing-option", field=("option", "heal"))
    spender = _gm_pays(session, request) if request.gm else _character_pays(session, request)
    subject = session.find(request.target) if request.target is not None else spender
    if subject is None and (request.heal or request.use not in (None, "story")):
        raise Refusal("missing-option", field=("option", "character"))
    if subject:
        _buy(session, request, subject)
    if request.use == "story":
        session.referee.emit("story-turns")
    reveal(session, filter(None, [spender, subject]))
    return report(session, [subject] if subject else [])


def _character_pays(session: Session, request: requests.SpendAnarchy) -> Character:
    spender = session.actor(request.character)
    with session.referee.changing(spender) as context:
        monitors.spend_anarchy(cast(Runner, spender.body), context)
    if not spender.npc:
        session.referee.emit("gm-gains-anarchy", left=add_gm_points(session.table, "anarchy", 1))
    return spender


def _gm_pays(session: Session, request: requests.SpendAnarchy) -> Character | None:
    """Returns the character for whom the point is spent, if any."""
    character = None if request.character is None else session.find(request.character)
    if not gm_points(session.table)["anarchy"]:
        raise Refusal("no-gm-anarchy")
    session.referee.emit("gm-spends-anarchy", left=add_gm_points(session.table, "anarchy", -1))
    return character


def _buy(session: Session, request: requests.SpendAnarchy, subject: Character) -> None:
    referee = session.referee
    if request.heal:
        with referee.changing(subject) as context:
            monitors.mend(cast(Runner, subject.body), request.heal, context)
    elif request.use == "boost":
        subject.require_able()
        with referee.changing(subject) as context:
            monitors.buy_boost(cast(Runner, subject.body), context)
    elif request.use == "interrupt":
        subject.require_able()
        initiative.interrupt(referee, session.roster.fighters(), subject)
