"""/time and /rest."""

from bot.core.dispatch import handles
from bot.core.handlers.asks import ask_the_gm, confirmed
from bot.core.reports import report, reveal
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


def _carer(session: Session, request: play.Rest, targets: list[Character]) -> Character | None:
    if request.carer is None:
        return None
    require_able(carer := session.find(request.carer))
    if [carer.id] == [target.id for target in targets]:
        raise Refusal("own-carer", name=carer.name)
    return carer


@handles(play.Rest)
def rest(session: Session, request: play.Rest) -> View:
    seconds = parse_duration(request.duration)
    targets = session.living_or_party(request.target)
    if session.gm:
        return take_rest(session, request, targets)
    summary = [Event("request-rest", values={"duration": seconds})]
    if carer := _carer(session, request, targets):
        summary.append(Event("request-carer", carer.id))
        request = request.model_copy(update={"carer": carer.name})
    flags = {"improved": request.improved, "modifier": request.modifier, "force": request.force}
    summary += [Event(f"request-{name}", values={"text": f"{value:+}"}) for name, value in flags.items() if value]
    return ask_the_gm(session, request, targets, summary)


@confirmed(play.Rest)
def take_rest(session: Session, request: play.Rest, targets: list[Character]) -> View:
    targets[0].require_alive()
    game, carer = session.game, _carer(session, request, targets)
    reveal(session, [*targets, carer] if carer else targets)
    repose = clock.Rest(frozenset(target.id for target in targets), carer, request.improved, request.modifier)
    elapsed = clock.skip(game, session.roster.all(), parse_duration(request.duration), force=request.force, rest=repose)
    game.events.insert(0, Event("rest-passes", values={"duration": elapsed}))
    if any(target.role == "extra" for target in targets):
        game.emit("extras-do-not-recover")
    return report(session, [target for target in targets if target.body.hurt or len(targets) == 1])
