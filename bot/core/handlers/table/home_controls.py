"""The home card's own controls, with which an evening begins: who is here, and fresh points."""

from bot.core.dispatch import anyone, dispatch, handles
from bot.core.handlers.table.home import mark_of, on_the_roll
from bot.core.handlers.table.welcome import redrawn
from bot.core.result import Result
from bot.core.session import Session
from bot.requests import gm, table
from bot.requests.controls.table import PickPresent, PressRefresh
from bot.rules.refusal import Refusal

# As many characters as a menu holds.
LISTED = 25


@handles(PickPresent, keeper=anyone)
def pick_present(session: Session, control: PickPresent) -> Result:
    """Brings back the characters ticked, and sends the others away. A player changes only their own."""
    players = on_the_roll(session)
    if control.mark != mark_of(players):
        # Whoever has joined since was not in the menu, and must not be sent away for it.
        return redrawn(session, control, "home-roll-changed")
    if not set(control.picked) <= {str(one.id) for one in players}:
        raise Refusal("stale-button")
    moving = [one for one in players[:LISTED] if one.present != (str(one.id) in control.picked)]
    for character in list(filter(session.controls, moving)) or moving:
        dispatch(session, table.Away(character=character.name, back=not character.present))
    return redrawn(session, control)


@handles(PressRefresh, keeper=anyone)
def refresh(session: Session, control: PressRefresh) -> Result:
    dispatch(session, gm.Refresh())
    return redrawn(session, control, "home-refreshed")
