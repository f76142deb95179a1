"""/anarchy."""

from typing import cast

from bot.core.dispatch import handles
from bot.core.reports import report, reveal
from bot.core.session import Session
from bot.core.views import View
from bot.games.anarchy.commands import requests
from bot.games.anarchy.rules import monitors
from bot.games.anarchy.rules.runner import Runner
from bot.rules.refusal import Refusal


@handles(requests.SpendAnarchy)
def spend_anarchy(session: Session, request: requests.SpendAnarchy) -> View:
    spender = session.actor(request.character)
    target = session.find(request.target) if request.target is not None else spender
    if request.target is not None and not request.heal:
        raise Refusal("missing-option", field=("option", "heal"))
    reveal(session, [spender, target])
    with session.referee.changing(spender) as context:
        monitors.spend_anarchy(cast(Runner, spender.body), context)
    if request.heal:
        with session.referee.changing(target) as context:
            monitors.mend(cast(Runner, target.body), request.heal, context)
    return report(session, [target])
