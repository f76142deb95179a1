"""/combat cover (T13)."""

from bot.core.dispatch import handles
from bot.core.handlers.fight.fighters import acting_or_own
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.requests import table
from bot.rules.combat.effects import set_cover
from bot.rules.combat.order import acting_now
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character


def _moving(request: table.CombatCover, named: list[Character]) -> list[Character]:
    """The living among them who have yet to take, or to leave, cover. Refuses if there are none."""
    living = [one for one in named if not one.body.is_dead] or named
    if moving := [one for one in living if one.body.cover == request.leave]:
        return moving
    raise Refusal("not-in-cover" if request.leave else "already-in-cover", name=living[0].name)


@handles(table.CombatCover)
def cover(session: Session, request: table.CombatCover) -> View | Result:
    named = Named(_moving(request, acting_or_own(session, request.character)))
    acting = acting_now(session.roster.fighters(), session.table.combat)
    if session.gm or all(one in acting for one in named.targets):
        return take_cover(session, request, named)
    for character in named.targets:
        character.require_able()
    return ask_the_gm(session, request, named, [Event("request-uncover" if request.leave else "request-cover")])


@confirmed(table.CombatCover)
def take_cover(session: Session, request: table.CombatCover, named: Named) -> View:
    moving = _moving(request, named.targets)
    reveal(session, (one for one in moving if not one.lurks))
    for character in moving:
        set_cover(session.referee, character, cover=not request.leave)
    return report(session)
