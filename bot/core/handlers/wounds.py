"""/damage, and the small things players do about wounds."""

from typing import cast

from bot.core.dispatch import handles
from bot.core.handlers.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.games.anarchy.rules import monitors, patches
from bot.games.anarchy.rules.runner import Runner
from bot.games.cyberpunk.rules.punk import Punk
from bot.games.cyberpunk.rules.wounds import keep_still
from bot.parsing.damage import TypedDamage, parse_damage
from bot.requests import play
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import DamageKind, Hit


def _read(session: Session, request: play.Damage) -> TypedDamage:
    """The amount may carry a kind and a location of its own, which must agree with the options."""
    typed = parse_damage(request.amount, session.table.system)
    kinds = {session.choice("kind", kind) for kind in (typed.kind, request.kind) if kind is not None}
    locations = {location for location in (typed.location, request.location) if location}
    if len(kinds) > 1 or len(locations) > 1:
        raise Refusal("damage-contradicts", text=request.amount)
    if locations and (only := request.options()["location"].only) != session.table.system:
        raise Refusal("option-of-other-system", option="location", system=only)
    return TypedDamage(typed.expression, cast(DamageKind, next(iter(kinds), "physical")), next(iter(locations), None))


@handles(play.Damage)
def damage(session: Session, request: play.Damage) -> View | Result:
    targets = session.living(request.target)
    if all(session.controls(target) for target in targets):
        return deal_damage(session, request, Named(targets))
    typed = _read(session, request)
    details = {"kind": typed.kind, "location": typed.location, "soak": request.soak}
    summary = [Event("request-damage", values={"text": str(typed.expression)})]
    summary += [Event(f"request-{name}", values={name: value}) for name, value in details.items() if value]
    return ask_the_gm(session, request, Named(targets), summary)


@confirmed(play.Damage)
def deal_damage(session: Session, request: play.Damage, named: Named) -> View:
    typed, referee, targets = _read(session, request), session.referee, named.targets
    amount = typed.expression.bonus
    if typed.expression.dice:
        # One roll for all, told through an NPC if there is one, so that it stays out of the players' sight.
        witness = next((target for target in targets if target.npc), targets[0])
        amount = max(0, referee.context(witness).roll_dice("damage", typed.expression))
    hit = Hit(amount=amount, kind=typed.kind or "physical", location=typed.location, soak=request.soak)
    reveal(session, targets)
    for target in targets:
        referee.play(target, hit)
    return report(session, targets)


@handles(play.Patch)
def patch(session: Session, request: play.Patch) -> View | Result:
    named = Named(session.living(request.target))
    if not session.gm and session.table.settings.sheet_lock and any(target.npc for target in named.targets):
        return ask_the_gm(session, request, named, [Event("request-patch", values={"patch": request.kind})])
    return apply_patch(session, request, named)


@confirmed(play.Patch)
def apply_patch(session: Session, request: play.Patch, named: Named) -> View:
    targets = named.targets
    reveal(session, targets)
    for target in targets:
        with session.referee.changing(target) as context:
            apply = patches.apply_stim if request.kind == "stim" else patches.apply_trauma
            apply(cast(Runner, target.body), context)
    return report(session, targets)


@handles(play.SpendAnarchy)
def spend_anarchy(session: Session, request: play.SpendAnarchy) -> View:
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


@handles(play.Still)
def still(session: Session, request: play.Still) -> View:
    character = session.own(request.character)
    reveal(session, [character])
    with session.referee.changing(character) as context:
        keep_still(cast(Punk, character.body), not request.moving, context)
    return report(session, [character])
