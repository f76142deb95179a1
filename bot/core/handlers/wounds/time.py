"""/time, and /rest for a given time."""

from collections.abc import Callable
from dataclasses import replace

from bot.core.dispatch import handles
from bot.core.handlers.table.asks import Named, ask_the_gm, carry_out, confirmed, sequel
from bot.core.handlers.wounds.treatments import with_living_companions
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.parsing.durations import parse_duration
from bot.requests import table
from bot.requests.care import Rest
from bot.requests.controls.wounds import Continue
from bot.rules.events import Event
from bot.rules.limits import HOUR
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.character import Character
from bot.rules.time import clock

# What each game does once time has passed, before the reply is made.
AFTER_SKIP: dict[SystemName, Callable[[Session], None]] = {}


@handles(table.Time)
def pass_time(session: Session, request: table.Time) -> Result:
    return let_time_pass(session, request, Named([]))


@confirmed(table.Time)
def let_time_pass(session: Session, request: table.Time, named: Named) -> Result:
    referee, everyone = session.referee, session.roster.all()
    elapsed = clock.skip(referee, everyone, _seconds(request), force=request.force, on_update=session.effort.step)
    referee.events.insert(0, Event("time-passes", values={"duration": elapsed}))
    party = [character for character in everyone if character.in_party]
    if elapsed >= HOUR and any(one.can_act and one.body.hurt for one in party):
        referee.emit("time-heals-nothing")
    return _skipped(session, request, named, elapsed, [one for one in party if one.body.urgent])


def after_skip(session: Session) -> None:
    if finish := AFTER_SKIP.get(session.table.system):
        finish(session)


def _seconds(request: table.Time | Rest) -> int:
    return parse_duration(request.duration or "")


def _skipped(
    session: Session, request: table.Time | Rest, named: Named, elapsed: int, featured: list[Character]
) -> Result:
    """The reply to a skip. If it stopped early, it keeps the time that is left for the Continue button."""
    after_skip(session)
    view, left = report(session, featured), _seconds(request) - elapsed
    if not left:
        return Result(view)
    view.sequel, rest = ("continue", None), request.model_copy(update={"duration": f"{left} s"})
    return Result(view, sequel=replace(named, marks={"clock": session.table.clock}).with_request(rest))


def _unfinished(session: Session, control: Continue) -> None:
    # A few rounds may have gone by, to deal with what stopped it.
    if session.table.clock - sequel(session, control.source).marks["clock"] > clock.LONGEST_SKIP_IN_CARE:
        raise Refusal("clock-moved-on")


@handles(Continue, keeper=_unfinished)
def go_on(session: Session, control: Continue) -> Result:
    return replace(carry_out(session, sequel(session, control.source)), answers=control.source)


def _carer(named: Named) -> Character | None:
    for carer in named.others.get("carer", ()):
        carer.require_at_hand()
        carer.require_able()
        if [carer.id] == [target.id for target in named.targets]:
            raise Refusal("own-carer", name=carer.name)
        return carer
    return None


def rest_for_a_while(session: Session, request: Rest) -> View | Result:
    seconds = _seconds(request)
    others = {} if request.carer is None else {"carer": [session.find(request.carer)]}
    named = Named(session.living_or_party(request.target), others)
    if session.gm:
        return take_rest(session, request, named)
    summary = [Event("request-rest", values={"duration": seconds})]
    if carer := _carer(named):
        summary.append(Event("request-carer", carer.id))
    flags = {"improved": request.improved, "modifier": request.modifier, "force": request.force}
    summary += [Event(f"request-{name}", values={"text": f"{value:+}"}) for name, value in flags.items() if value]
    return ask_the_gm(session, request, named, summary)


@confirmed(Rest)
def take_rest(session: Session, request: Rest, named: Named) -> Result:
    referee, targets, carer = session.referee, named.targets, _carer(named)
    targets[0].require_alive()
    carers = [carer] if carer else []
    reveal(session, [*targets, *carers])
    resting = targets if request.target else with_living_companions(session, targets)
    repose = clock.Rest(frozenset(one.id for one in resting), carers, request.improved, request.modifier)
    elapsed = clock.skip(
        referee,
        session.roster.all(),
        _seconds(request),
        force=request.force,
        rest=repose,
        on_update=session.effort.step,
    )
    referee.events.insert(0, Event("rest-passes", values={"duration": elapsed}))
    if any(target.role == "extra" for target in targets):
        referee.emit("extras-do-not-recover")
    return _skipped(session, request, named, elapsed, targets)
