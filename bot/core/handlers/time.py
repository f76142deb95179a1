"""/time and /rest."""

from bot.core.dispatch import handles
from bot.core.handlers.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session, require_able
from bot.core.views import View
from bot.parsing.durations import parse_duration
from bot.requests import play, table
from bot.rules import clock
from bot.rules.character import Character
from bot.rules.events import Event
from bot.rules.refusal import Refusal


@handles(table.Time)
def pass_time(session: Session, request: table.Time) -> View:
    everyone = session.roster.all()
    elapsed = clock.skip(session.game, everyone, parse_duration(request.duration), force=request.force)
    session.game.events.insert(0, Event("time-passes", values={"duration": elapsed}))
    return report(session, [one for one in everyone if not one.npc and one.body.urgent])


def _carer(named: Named) -> Character | None:
    for carer in named.others.get("carer", ()):
        require_able(carer)
        if [carer.id] == [target.id for target in named.targets]:
            raise Refusal("own-carer", name=carer.name)
        return carer
    return None


@handles(play.Rest)
def rest(session: Session, request: play.Rest) -> View | Result:
    seconds = parse_duration(request.duration)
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


@confirmed(play.Rest)
def take_rest(session: Session, request: play.Rest, named: Named) -> View:
    game, targets, carer = session.game, named.targets, _carer(named)
    targets[0].require_alive()
    reveal(session, [*targets, carer] if carer else targets)
    repose = clock.Rest(frozenset(target.id for target in targets), carer, request.improved, request.modifier)
    elapsed = clock.skip(game, session.roster.all(), parse_duration(request.duration), force=request.force, rest=repose)
    game.events.insert(0, Event("rest-passes", values={"duration": elapsed}))
    if any(target.role == "extra" for target in targets):
        game.emit("extras-do-not-recover")
    return report(session, [target for target in targets if target.body.hurt or len(targets) == 1])
