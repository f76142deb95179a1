"""/hazard: elements, falls, fatigue and drugs."""

import math
from collections.abc import Callable
from typing import cast

from bot.core.dispatch import handles
from bot.core.handlers.wounds.hazards import on_each
from bot.core.reports import report
from bot.core.session import Session
from bot.core.views import View
from bot.games.anarchy.commands import requests
from bot.games.anarchy.rules import elements, hazards
from bot.games.anarchy.rules.runner import Runner
from bot.parsing.durations import parse_duration
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Step
from bot.rules.sheets.character import Character

_ELEMENTS_USING = {"rounds": ("acid", "air"), "ignition": ("fire",), "debris": ("air",)}


def _play(session: Session, target: str, step: Step) -> View:
    return on_each(session, session.living(target), lambda character: session.referee.play(character, step))


def _apply(session: Session, target: str, rule: Callable[[Runner, int, Context], None], value: int) -> View:
    def act(character: Character) -> None:
        with session.referee.changing(character) as context:
            rule(cast(Runner, character.body), value, context)

    return on_each(session, session.living(target), act)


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
    def shock(machine: Runner, ones: int, context: Context) -> None:
        if not machine.sheet.is_machine:
            raise Refusal("not-a-machine")
        elements.shock_machine(machine, ones, context, request.resistance)

    if request.target is not None:
        return _apply(session, request.target, shock, request.ones)
    elements.shock_device(request.ones, request.resistance or 0, session.referee.context())
    return report(session)


@handles(requests.Freeze)
def freeze(session: Session, request: requests.Freeze) -> View:
    elements.freeze_material(request.dice, request.power, session.referee.context())
    return report(session)
