"""/hazard: effects set and ended by hand."""

from collections.abc import Callable

from bot.core.choices.game_words import game_word
from bot.core.dispatch import handles
from bot.core.handlers.fight.cover import take_cover
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.parsing.names import clean_name
from bot.parsing.words import phrase, vocabulary
from bot.requests import hazards as requests
from bot.requests.table import CombatCover
from bot.rules.combat.effects import timed_for
from bot.rules.events import Event
from bot.rules.sheets import editing
from bot.rules.sheets.body import NamedEffect
from bot.rules.sheets.character import Character


def on_each(session: Session, targets: list[Character], act: Callable[[Character], None]) -> View:
    reveal(session, targets)
    for target in targets:
        act(target)
    return report(session, targets)


@handles(requests.Custom)
def custom(session: Session, request: requests.Custom) -> View | Result:
    """Sets a named effect. A player may ask for one on their own characters, such as a spell that they sustain."""
    named = Named(session.own_all(request.target))
    if session.gm:
        return set_custom(session, request, named)
    summary = [Event("request-effect", values={"text": clean_name(request.name)})]
    if request.dice:
        summary.append(Event("request-modifier", values={"text": f"{request.dice:+}"}))
    if request.rounds:
        summary.append(Event("request-rounds", values={"count": request.rounds}))
    if request.on != "all":
        summary.append(Event(f"request-on-{request.on}"))
    return ask_the_gm(session, request, named, summary)


@confirmed(requests.Custom)
def set_custom(session: Session, request: requests.Custom, named: Named) -> View:
    effect = NamedEffect(name=clean_name(request.name), dice=request.dice, rounds=request.rounds, on=request.on)
    return on_each(
        session, named.targets, lambda one: editing.set_named_effect(session.referee, one, timed_for(one, effect))
    )


def _named_effect(character: Character, text: str) -> NamedEffect | None:
    """The character's named effect that the text means. One set by a rule answers to its name in either language."""
    ours = vocabulary("effect", tuple(effect.name for effect in character.body.named if effect.ours))
    return editing.named_effect(character, ours.get(phrase(text), text))


@handles(requests.SetEffect, requests.EndEffect)
def change_effect(session: Session, request: requests.SetEffect | requests.EndEffect) -> View:
    referee, targets = session.referee, session.living(request.target)
    named = {one.id: found for one in targets if (found := _named_effect(one, request.effect))}
    if named and isinstance(request, requests.EndEffect):
        affected = [target for target in targets if target.id in named]
        return on_each(session, affected, lambda target: editing.end_named_effect(referee, target, named[target.id]))
    if phrase(request.effect) in vocabulary("action", ("cover",)):
        leave = isinstance(request, requests.EndEffect) or request.power == 0
        return take_cover(session, CombatCover(leave=leave), Named(targets))
    effect = game_word(session, "effect", request.effect)
    if isinstance(request, requests.SetEffect) and request.power != 0:
        return on_each(session, targets, lambda target: editing.set_effect(referee, target, effect, request.power))
    affected = [target for target in targets if editing.has_effect(target, effect)] or targets[:1]
    return on_each(session, affected, lambda target: editing.end_effect(referee, target, effect))
