"""The GM's say on who plays: the newcomer's card, and /gm remove."""

from bot.core.dispatch import handles
from bot.core.door import let_in
from bot.core.handlers.sheets.characters import leave_the_fight, remove
from bot.core.handlers.table.away import send_away
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.requests import gm
from bot.requests.controls.table import Admit, AtTheDoor, Refuse, user_mark
from bot.rules.refusal import Refusal
from bot.storage.rows import Admission


def _newcomer(session: Session, control: AtTheDoor) -> str:
    for user in session.admissions.waiting():
        if user_mark(user) == control.newcomer:
            return user
    raise Refusal("nobody-at-the-door")


@handles(Admit, keeper=_newcomer)
def admit(session: Session, control: Admit) -> Result:
    let_in(session, user := _newcomer(session, control))
    view = report(session, session.roster.played_by(user))
    view.pings = [user]
    return Result(view, replaces=True)


@handles(Refuse, keeper=_newcomer)
def refuse(session: Session, control: Refuse) -> Result:
    _bar(session, _newcomer(session, control), "refused")
    return Result(report(session), replaces=True, filed_in=session.channel_scene)


@handles(gm.Remove)
def remove_player(session: Session, request: gm.Remove) -> Result:
    if request.player == session.origin.user:
        raise Refusal("removes-self")
    if session.admissions.status(request.player) == "barred":
        raise Refusal("already-removed", user=request.player)
    _bar(session, request.player, "removed")
    view = report(session)
    view.pings = [user for user in view.pings if user != request.player]
    return Result(view, "private", filed_in=session.channel_scene)


def _bar(session: Session, user: str, told: str) -> None:
    """Bars a user. A character that was still waiting is deleted, and the others go away, whatever they were doing."""
    session.admissions.put({user: Admission("barred", removed_at=session.referee.entry)})
    session.referee.emit(f"player-{told}", user=user)
    # Fighters last, so that the command ends in the scene whose turn card changes.
    teams = [session.roster.with_companions([one]) for one in session.roster.played_by(user)]
    for team in sorted(teams, key=lambda team: any(one.seat for one in team)):
        session.enter(team[0].scene)
        if team[0].at_the_door:
            for character in team:
                character.offers = []
            remove(session, team)
        elif team[0].present:
            for character in team:
                send_away(session, character)
            leave_the_fight(session, team)
