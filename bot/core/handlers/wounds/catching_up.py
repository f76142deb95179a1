"""Once two scenes have met again, those who are behind rest for the difference between their clocks."""

from dataclasses import replace

from bot.core.dispatch import handles
from bot.core.handlers.table.asks import sequel
from bot.core.handlers.wounds.downtime import pass_rest, recovery
from bot.core.handlers.wounds.treatments import with_living_companions, wounded
from bot.core.result import Result
from bot.core.session import Session
from bot.requests.controls.downtime import CatchUp
from bot.rules.limits import MAX_SKIP
from bot.rules.refusal import Refusal
from bot.rules.time import clock


def _still_behind(session: Session, control: CatchUp) -> None:
    if session.table.clock - sequel(session, control.source).marks["clock"] > clock.LONGEST_SKIP_IN_CARE:
        raise Refusal("too-late-to-catch-up")


@handles(CatchUp, keeper=_still_behind)
def catch_up(session: Session, control: CatchUp) -> Result:
    """Rests those who are behind, and them alone. The clock ends at the later of the two."""
    if session.table.combat:
        raise Refusal("downtime-in-combat")
    ask, before = sequel(session, control.source), session.table.clock
    behind = [one for one in session.roster.some(ask.targets) if one.scene == session.scene and not one.body.is_dead]
    party, lead = with_living_companions(session, [one for one in behind if one.in_party]), ask.marks["lead"]
    patients, rest = wounded(party), clock.Rest(frozenset(one.id for one in party), downtime=True)
    elapsed = pass_rest(session, session.roster.with_companions(behind), min(abs(lead), MAX_SKIP), rest)
    if lead < 0:
        session.table.clock = before
    view, left = recovery(session, patients, elapsed), abs(lead) - elapsed
    if not left:
        return Result(view, answers=control.source)
    view.sequel, marks = ("catch-up", None), {"clock": session.table.clock, "lead": left if lead > 0 else -left}
    return Result(view, answers=control.source, sequel=replace(ask, marks=marks))
