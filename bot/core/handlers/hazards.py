"""/hazard."""

import math
from collections.abc import Callable
from typing import cast

from bot.core.dispatch import handles
from bot.core.reports import report, reveal
from bot.core.session import Session
from bot.core.views import View
from bot.games.anarchy.rules import elements, hazards
from bot.games.anarchy.rules.runner import Runner
from bot.parsing.durations import parse_duration
from bot.parsing.names import clean_name
from bot.requests import hazards as requests
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context
from bot.rules.sheets import editing
from bot.rules.sheets.body import NamedEffect
from bot.rules.sheets.character import Character
from bot.rules.systems import Step

_ELEMENTS_USING = {"rounds": ("acid", "air"), "ignition": ("fire",), "debris": ("air",)}


def _each(session: Session, targets: list[Character], act: Callable[[Character], None]) -> View:
    reveal(session, targets)
    for target in targets:
        act(target)
    return report(session, targets)


def _play(session: Session, target: str, step: Step) -> View:
    return _each(session, session.living(target), lambda character: session.referee.play(character, step))


def _apply(session: Session, target: str, rule: Callable[[Runner, int, Context], None], value: int) -> View:
    def act(character: Character) -> None:
        with session.referee.changing(character) as context:
            rule(cast(Runner, character.body), value, context)

    return _each(session, session.living(target), act)


@handles(requests.Element)
def element(session: Session, request: requests.Element) -> View:
    details = request.model_dump(include=set(_ELEMENTS_USING), exclude_none=True)
    for option in details:
        if request.element not in _ELEMENTS_USING[option]:
            raise Refusal("option-not-for-element", option=option, element=request.element)
    power = max(0, request.power - request.protection)
    return _play(session, request.target, elements.Exposure(element=request.element, power=power, **details))


@handles(requests.Temperature)
def temperature(session: Session, request: requests.Temperature) -> View:
    name, power = elements.temperature(request.celsius)
    return _play(session, request.target, elements.Exposure(element=name, power=max(0, power - request.protection)))


@handles(requests.Ice)
def ice(session: Session, request: requests.Ice) -> View:
    return _play(session, request.target, elements.Ice(power=request.power))


@handles(requests.Fall)
def fall(session: Session, request: requests.Fall) -> View:
    drop = hazards.Fall(meters=math.ceil(request.meters), restrained=request.restrained, modifier=request.modifier)
    return _play(session, request.target, drop)


@handles(requests.Run)
def run(session: Session, request: requests.Run) -> View:
    return _play(session, request.target, hazards.StartRun(pace=request.pace))


@handles(requests.Exhaustion)
def exhaustion(session: Session, request: requests.Exhaustion) -> View:
    return _apply(session, request.target, hazards.start_exhaustion, parse_duration(request.period))


@handles(requests.Narcojet)
def narcojet(session: Session, request: requests.Narcojet) -> View:
    return _apply(session, request.target, hazards.inject_narcojet, request.power)


@handles(requests.Device)
def device(session: Session, request: requests.Device) -> View:
    elements.shock_device(request.ones, request.resistance, session.referee.context())
    return report(session)


@handles(requests.Freeze)
def freeze(session: Session, request: requests.Freeze) -> View:
    elements.freeze_material(request.dice, request.power, session.referee.context())
    return report(session)


@handles(requests.Custom)
def custom(session: Session, request: requests.Custom) -> View:
    effect = NamedEffect(name=clean_name(request.name), dice=request.dice, rounds=request.rounds)
    return _each(
        session, session.living(request.target), lambda one: editing.set_named_effect(session.referee, one, effect)
    )


@handles(requests.SetEffect, requests.EndEffect)
def change_effect(session: Session, request: requests.SetEffect | requests.EndEffect) -> View:
    referee, targets = session.referee, session.living(request.target)
    named = {one.id: found for one in targets if (found := editing.named_effect(one, request.effect))}
    if named and isinstance(request, requests.EndEffect):
        affected = [target for target in targets if target.id in named]
        return _each(session, affected, lambda target: editing.end_named_effect(referee, target, named[target.id]))
    effect = session.choice("effect", request.effect)
    if isinstance(request, requests.SetEffect) and request.power != 0:
        return _each(session, targets, lambda target: editing.set_effect(referee, target, effect, request.power))
    affected = [target for target in targets if editing.has_effect(target, effect)] or targets[:1]
    return _each(session, affected, lambda target: editing.end_effect(referee, target, effect))
