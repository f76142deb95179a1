"""/damage."""

from bot.core.choices.game_words import game_word
from bot.core.dispatch import handles
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import Ask
from bot.core.views import View
from bot.parsing.rolls.damage import TypedDamage, parse_damage
from bot.requests import play, takes
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import Hit
from bot.rules.words import PLAIN_DAMAGE


def _read(session: Session, request: play.Damage) -> TypedDamage:
    """Reads the amount. A kind or a location written in it must agree with the options."""
    typed = parse_damage(request.amount, session.table.system)
    kinds = {game_word(session, "kind", kind) for kind in (typed.kind, request.kind) if kind is not None}
    locations = {location for location in (typed.location, request.location) if location}
    if len(kinds) > 1 or len(locations) > 1:
        raise Refusal("damage-contradicts", text=request.amount)
    if locations and not takes(session.table.system, request.command, "location"):
        raise Refusal("option-of-other-system", option="location", system=request.options()["location"].only)
    if typed.element and typed.element not in session.referee.system.choices.get("element", ()):
        raise Refusal("damage-has-no-element", text=request.amount)
    location = next((game_word(session, "location", one) for one in locations), None)
    return TypedDamage(typed.expression, next(iter(kinds), PLAIN_DAMAGE), location, typed.element)


@handles(play.Damage)
def damage(session: Session, request: play.Damage) -> View | Result:
    targets = session.living(request.target)
    if all(session.controls(target) for target in targets):
        return deal_damage(session, request, Named(targets))
    typed = _read(session, request)
    details = {"kind": typed.kind, "location": typed.location, "soak": request.soak}
    summary = [Event("request-damage", values={"text": str(typed.expression)})]
    summary += [Event(f"request-{name}", values={name: value}) for name, value in details.items() if value]
    summary += [Event("with-element", values={"element": typed.element})] if typed.element else []
    return ask_the_gm(session, request, Named(targets), summary)


@confirmed(play.Damage)
def deal_damage(session: Session, request: play.Damage, named: Named) -> View | Result:
    typed, referee, targets = _read(session, request), session.referee, named.targets
    amount = typed.expression.bonus
    if typed.expression.dice:
        # One roll for all, told through an NPC if there is one, so that it stays out of the players' sight.
        witness = next((target for target in targets if target.npc), targets[0])
        amount = max(0, referee.context(witness).roll_dice("damage", typed.expression))
    hit = Hit(amount=amount, kind=typed.kind or PLAIN_DAMAGE, location=typed.location, soak=request.soak)
    reveal(session, targets)
    for target in targets:
        referee.play(target, hit)
    if not (typed.element and (living := [one.id for one in targets if not one.body.is_dead])):
        return report(session, targets)
    referee.emit("with-element", element=typed.element)
    view = report(session, targets)
    view.sequel, view.calls_gm = ("power", None), not session.gm
    return Result(view, sequel=Ask(request.command, {"element": typed.element, "secret": bool(request.secret)}, living))
