"""A care card's controls."""

from functools import partial
from typing import cast, get_args

from bot.core.choices.care_cards import order_behind
from bot.core.choices.game_words import game_word
from bot.core.dispatch import handles
from bot.core.handlers.wounds.carers import open_card, turn_to
from bot.core.handlers.wounds.owed import by_hand
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.parsing.words import choose
from bot.requests.controls.wounds import (
    DropCare,
    OnCare,
    OpenCare,
    PickHealer,
    PickMethod,
    RollCare,
    RollCareByHand,
    RollCareWithEdge,
    SetConditions,
)
from bot.rules.dice.rolls import Terms
from bot.rules.refusal import Refusal
from bot.rules.sheets.body import Care, Conditions
from bot.rules.sheets.character import Character


def open_care(session: Session, control: OnCare) -> tuple[Character, Care]:
    patient = session.roster.get(control.patient)
    if patient is None or (care := patient.body.care) is None or care.id != control.care:
        raise Refusal("card-closed")
    return patient, care


def _anyone_while_open(session: Session, control: OpenCare) -> str:
    if (patient := session.roster.get(control.subject)) is None or not (patient.body.care and session.knows(patient)):
        raise Refusal("card-closed")
    return session.origin.user


@handles(OpenCare, keeper=_anyone_while_open)
def show_card(session: Session, control: OpenCare) -> View:
    return report(session, session.roster.some([control.subject]), care=True)


def _healer(session: Session, control: OnCare) -> Character | None:
    return session.roster.get(open_care(session, control)[1].healer)


@handles(RollCare, RollCareWithEdge, RollCareByHand, keeper=_healer)
def roll_card(session: Session, control: RollCare) -> Result:
    return by_hand(session, control, partial(_roll, session, control))


def _roll(session: Session, control: RollCare) -> Result:
    referee, (patient, care) = session.referee, open_care(session, control)
    if referee.table.combat and referee.system.care_is_slow(care) and not session.gm:
        raise Refusal("gm-rolls-in-combat", method=care.method)
    healer = session.roster.get(care.healer)
    if healer:
        healer.require_settled(even_dead=True)
    step = referee.system.care_roll(patient.body, healer.body if healer else None, referee.table.settings)
    if edge := isinstance(control, RollCareWithEdge):
        spend_edge(session, None if care.unattended else healer, step.terms)
    referee.play_on(patient, step.model_copy(update={"edge": edge}), roller=healer)
    turn_to(session, None if care.unattended else healer, patient)
    view = report(session, [patient])
    if care.goal == "stabilize":
        view.news = True
        owner = None if patient.player == session.origin.user else patient.player
        view.pings = list(dict.fromkeys(filter(None, [*view.pings, owner])))
    return Result(view, replaces=True)


@handles(SetConditions, keeper=_healer)
def set_conditions(session: Session, control: SetConditions) -> Result:
    patient, care = open_care(session, control)
    conditions = cast(Conditions, choose("conditions", get_args(Conditions), control.choice))
    with session.referee.changing(patient) as context:
        patient.body.care = care.model_copy(update={"conditions": conditions})
        context.emit("conditions-set", conditions=conditions)
    session.table.conditions = conditions
    return Result(report(session, [patient], care=True), replaces=True)


@handles(PickMethod, keeper=_healer)
def pick_method(session: Session, control: PickMethod) -> Result:
    patient, care = open_care(session, control)
    order = order_behind(session, care, method=game_word(session, "method", control.choice))
    if healer := session.roster.get(care.healer):
        healer.require_settled()
    return Result(open_card(session, patient, healer, order), replaces=True)


@handles(PickHealer, keeper=_healer)
def pick_healer(session: Session, control: PickHealer) -> Result:
    patient, care = open_care(session, control)
    healer = next((one for one in session.roster.party() if str(one.id) in control.picked), None)
    if healer is None:
        raise Refusal("character-gone")
    healer.require_settled()
    order = order_behind(session, care, **({} if healer.id == care.healer else {"method": None, "pool": None}))
    return Result(open_card(session, patient, healer, order), replaces=True)


def spend_edge(session: Session, roller: Character | None, terms: Terms) -> None:
    if roller is None:
        raise Refusal("edge-needs-someone")
    session.referee.spend_before(roller, terms)


def _patient_or_healer(session: Session, control: DropCare) -> Character | None:
    patient, _ = open_care(session, control)
    return patient if session.controls(patient) else _healer(session, control)


@handles(DropCare, keeper=_patient_or_healer)
def cancel_card(session: Session, control: DropCare) -> Result:
    patient, _ = open_care(session, control)
    with session.referee.changing(patient) as context:
        patient.body.care = None
        context.emit("care-cancelled")
    return Result(report(session, [patient]), replaces=True)
