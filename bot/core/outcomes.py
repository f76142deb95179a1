"""Gathering all that a reply needs besides its view: who reads it, whom it pings, and the turn card."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core import handlers as handlers
from bot.core.dispatch import still_live
from bot.core.gm_pings import gm_concerned
from bot.core.handlers.fight.board import board
from bot.core.handlers.fight.turn_flow import other_fights_changed
from bot.core.reports import involved
from bot.core.result import Result
from bot.core.secrets.mentions import outsiders
from bot.core.secrets.screening import may_move_the_fight_here
from bot.core.secrets.witnesses import fight_channel
from bot.core.session import Session
from bot.core.views import Board, Outcome, Report, View
from bot.requests.base import Request
from bot.requests.controls.base import CONTROLS
from bot.requests.press import Press
from bot.rules.table import FIRST_SCENE_NAME


def outcome_of(session: Session, command: str, view: View, *, private: bool = True) -> Outcome:
    outcome = Outcome(session.origin, command, view, session.table, session.row.id, session.gm, private)
    scene = session.scenes.get(session.scene)
    outcome.scene, outcome.scene_name = session.scene, scene.name if scene else FIRST_SCENE_NAME
    onlookers = session.onlookers
    outcome.channel_knows = onlookers.once_shown(onlookers.channel)
    if not session.gm:
        outcome.user_knows = onlookers.once_shown(onlookers.user)
    return outcome


def complete(session: Session, request: Request | Press, result: Result, outcome: Outcome, *, changes: bool) -> None:
    """Adds to the outcome what its reply needs besides the view: the turn card, and the controls that still work."""
    view, beside = result.view, request.beside if isinstance(request, Press) else ()
    outcome.answers, outcome.verdicts = result.answers, result.verdicts
    outcome.then, outcome.newcomer = result.then, result.newcomer
    outcome.reordered = other_fights_changed(session) if changes else ()
    outcome.screened, outcome.outsiders = result.screened, outsiders(session)
    outcome.calls_gm = bool(result.ask) or any(isinstance(one, Report) and one.calls_gm for one in (view, result.then))
    if result.verdicts is not None:
        # Those who roll here are shown here, wherever their scene is.
        rollers = {one.id for one in session.roster.some(involved(session.referee.events)) if not one.npc}
        outcome.channel_knows = replace(outcome.channel_knows, shown=outcome.channel_knows.shown | rollers)
    address(session, outcome, involved(session.referee.events))
    if isinstance(request, Press):
        outcome.replaces, outcome.detailed = result.replaces, CONTROLS[request.command].detailed
        outcome.live = still_live(session, beside, result) if changes else frozenset(beside)
    on_turn_card = changes and view.done and any(press.action == "next" for press in outcome.live)
    if isinstance(view, Board) and not session.stranger:
        outcome.board = view
    elif session.table.combat and (
        on_turn_card or any(isinstance(one, Report) and one.turn for one in (view, result.then))
    ):
        outcome.board = board(session)
    if outcome.board or outcome.board_change:
        place_board(session, outcome)


def place_board(session: Session, outcome: Outcome) -> None:
    if session.table.combat and not may_move_the_fight_here(session):
        outcome.board_screened, outcome.fight_channel = True, fight_channel(session)


def address(session: Session, outcome: Outcome, concerned: Iterable[int]) -> None:
    row = session.row
    outcome.by_hand = session.memo.by_hand
    outcome.gm_user = gm_concerned(session, session.roster.some(concerned))
    outcome.gm_role = None if row.gm_role == str(row.guild) else row.gm_role
