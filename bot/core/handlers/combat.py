"""/combat and /round."""

from bot.core.dispatch import handles
from bot.core.reports import report, reveal, show
from bot.core.session import Session
from bot.core.views import Tracker, View
from bot.requests import controls, table
from bot.rules import combat
from bot.rules.character import Character
from bot.rules.refusal import Refusal


def _controlled(session: Session, text: str | None) -> list[Character]:
    characters = [session.own(None)] if text is None else session.find_all(text)
    for character in characters:
        session.require_control(character)
    return characters


def _join(session: Session, candidates: list[Character], score: int | None) -> View:
    """Of several, those who are dead or already in are passed over; alone, they are refused with the reason."""
    joining = [one for one in candidates if not one.body.is_dead and (score is not None or not one.seat)]
    joining = joining or candidates[:1]
    reveal(session, joining)
    combat.join(session.game, session.roster.active(), joining, score)
    return report(session)


@handles(table.CombatStart)
def start(session: Session, request: table.CombatStart) -> View:
    if request.target is not None:
        return _join(session, session.find_all(request.target), None)
    # Extras left lying from an earlier fight stay out of it.
    everyone = [
        one for one in session.roster.all() if one.role != "extra" or one.body.state in ("conscious", "stunned")
    ]
    if not any(not one.body.is_dead and not one.seat for one in everyone):
        raise Refusal("combat-running" if session.table.combat else "nobody")
    return _join(session, everyone, None)


@handles(table.CombatJoin)
def join(session: Session, request: table.CombatJoin) -> View:
    return _join(session, _controlled(session, request.character), request.initiative)


@handles(table.CombatLeave)
def leave(session: Session, request: table.CombatLeave) -> View:
    combat.running(session.game)
    named = _controlled(session, request.character)
    if not (leaving := [character for character in named if character.seat]):
        raise Refusal("not-fighting", name=named[0].name)
    combat.leave(session.game, session.roster.active(), leaving)
    return report(session)


@handles(table.CombatEnd)
def end(session: Session, request: table.CombatEnd) -> View:
    combat.end(session.game, session.roster.active())
    return report(session)


@handles(table.CombatShow)
def show_tracker(session: Session, request: table.CombatShow) -> View:
    combat.running(session.game)
    return tracker(session)


def tracker(session: Session) -> Tracker:
    row = session.row
    place = (row.tracker_channel, row.tracker_message) if row.tracker_channel and row.tracker_message else None
    return Tracker([show(session, one) for one in combat.fighters(session.roster.fighters())], place)


def _acting(session: Session, control: controls.Next) -> Character | None:
    current = combat.running(session.game)
    if control.turn != current.turn:
        raise Refusal("turn-over")
    return session.roster.get(current.acting)


@handles(table.RoundNext, controls.Next, keeper=_acting)
def next_turn(session: Session, request: table.RoundNext | controls.Next) -> View:
    acting = session.roster.get(combat.running(session.game).acting)
    session.require_control(acting, controls.Next.denial)
    if acting:
        session.game.emit("turn-ends", acting)
    combat.next_turn(session.game, session.roster.active())
    return report(session)


@handles(table.RoundEnd)
def end_round(session: Session, request: table.RoundEnd) -> View:
    combat.end_round(session.game, session.roster.active())
    return report(session)
