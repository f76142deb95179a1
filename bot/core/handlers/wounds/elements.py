"""The menu that gives its power to the element of a hit, as in `8P fire`."""

from dataclasses import replace

from bot.core.dispatch import gm_while, handles
from bot.core.handlers.table.asks import sequel
from bot.core.handlers.wounds.hazards import on_each
from bot.core.result import Result
from bot.core.secrets.backstage import kept_backstage
from bot.core.session import Session
from bot.core.state.records import Ask
from bot.requests.controls.wounds import POWERS, PickPower
from bot.requests.play import Damage
from bot.rules.refusal import Refusal


def _hit(session: Session, control: PickPower) -> Ask:
    if (ask := sequel(session, control.source)).command != Damage.command:
        raise Refusal("stale-button")
    return ask


@handles(PickPower, keeper=gm_while(_hit))
def pick_power(session: Session, control: PickPower) -> Result:
    hit, power = _hit(session, control), next((one for one in POWERS if (str(one),) == control.picked), None)
    if power is None:
        raise Refusal("stale-button")
    if not (targets := [one for one in session.roster.some(hit.targets) if not one.body.is_dead]):
        raise Refusal("targets-gone")
    session.play_with(targets)
    step = session.referee.system.exposure(str(hit.options["element"]), power)
    result = Result(on_each(session, targets, lambda target: session.referee.play(target, step)))
    return replace(kept_backstage(session, result) if hit.options["secret"] else result, answers=control.source)
