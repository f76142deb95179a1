"""Passing the turn: Next, /round next and a delay."""

from bot.core.dispatch import handles
from bot.core.handlers.fight.board import board
from bot.core.handlers.fight.fighters import acting_or_own, out_of_turn, playing
from bot.core.reports import report
from bot.core.session import Session
from bot.core.views import View
from bot.requests import table
from bot.requests.controls.fight import DelayTurn, EndTurn, OnTurn
from bot.requests.controls.wounds import Tend
from bot.rules.combat import initiative
from bot.rules.combat.order import acting_now, current_turn, ready
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character


def acting_on(session: Session, control: OnTurn | Tend) -> Character | None:
    current = session.table.combat
    if current is None or control.turn != current.turn:
        raise Refusal("turn-over" if current else "combat-over")
    return session.roster.get(current.acting)


def turn_keeper(session: Session, control: OnTurn) -> Character | str | None:
    """Who may press a turn card's control. By sides the card is shared, and each user presses for their own fighter."""
    acting = acting_on(session, control)
    if not initiative.running(session.referee).phase:
        return acting
    if (fighter := session.roster.get(control.fighter or None)) and not ready([fighter]):
        raise out_of_turn(fighter)
    return fighter or session.origin.user


@handles(table.RoundNext, EndTurn, keeper=turn_keeper)
def next_turn(session: Session, request: table.RoundNext | EndTurn) -> View:
    ending, combat = _ending(session, request), initiative.running(session.referee)
    characters, turn = session.roster.active(), combat.turn
    initiative.end_turn(session.referee, characters, ending)
    if combat.turn != turn or not acting_now(characters, combat):
        return report(session)
    if isinstance(request, EndTurn) and not request.fighter:
        return board(session)
    for character in ending:
        session.referee.emit("hands-over", character)
    return report(session)


def _ending(session: Session, request: table.RoundNext | EndTurn) -> list[Character]:
    """The fighters whose turn this ends. The GM ends that of all who are acting, unless they name some."""
    typed = request.character if isinstance(request, table.RoundNext) else None
    if typed is None and not (session.table.combat or session.gm):
        session.default_character()
    named = [] if typed is None else acting_or_own(session, typed)
    combat, fighter = initiative.running(session.referee), request.fighter if isinstance(request, EndTurn) else 0
    turn = current_turn(session.roster.fighters(), combat)
    if named:
        if not (ending := [one for one in named if one in ready(turn)]):
            raise out_of_turn(named[0])
        return ending
    if not (session.gm and not (combat.phase and fighter)):
        turn = _own_turn(session, fighter)
    return ready(turn) or turn[:1]


def _own_turn(session: Session, fighter: int) -> list[Character]:
    try:
        return playing(session, fighter)
    except Refusal:
        # If a pending death is what holds the fight up, say so instead.
        for character in session.roster.active():
            if not character.npc:
                character.require_settled(even_dead=True)
        raise


@handles(table.CombatDelay, DelayTurn, keeper=acting_on)
def delay(session: Session, request: table.CombatDelay | DelayTurn) -> View:
    typed = request.character if isinstance(request, table.CombatDelay) else None
    if typed is None:
        initiative.running(session.referee)
    named = acting_or_own(session, typed)
    character = (ready(named) or named)[0]
    character.require_able()
    if len({one.seat.rank for one in named if one.seat}) > 1:
        raise Refusal("which-one", text=character.name, names=[one.name for one in named])
    initiative.delay(session.referee, session.roster.fighters(), character)
    return report(session)
