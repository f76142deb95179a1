"""A care card's controls, and /assist."""

from functools import partial
from typing import cast, get_args

from bot.core.dispatch import handles
from bot.core.handlers.care import carer_named, one_patient, turn_to
from bot.core.handlers.owed import by_hand
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.games.anarchy.rules.care import essence_penalty, plan_assist
from bot.games.anarchy.rules.runner import HelpMethod, Runner
from bot.parsing.words import choose
from bot.requests import controls, play
from bot.rules.dice.rolls import Terms
from bot.rules.refusal import Refusal
from bot.rules.sheets.body import Body, Care, Conditions
from bot.rules.sheets.character import Character


def _patient(session: Session, control: controls.OnCare) -> tuple[Character, Care]:
    patient = session.roster.get(control.patient)
    if patient is None or (care := patient.body.care) is None or care.id != control.care:
        raise Refusal("card-closed")
    return patient, care


def _healer(session: Session, control: controls.OnCare) -> Character | None:
    return session.roster.get(_patient(session, control)[1].healer)


def _any_helper(session: Session, control: controls.JoinCare) -> str:
    _patient(session, control)
    return session.origin.user


@handles(controls.RollCare, controls.RollCareWithEdge, controls.RollCareByHand, keeper=_healer)
def roll_card(session: Session, control: controls.RollCare) -> Result:
    return by_hand(session, control, (control.care, control.patient, 0), partial(_roll, session, control))


def _roll(session: Session, control: controls.RollCare) -> Result:
    referee, (patient, care) = session.referee, _patient(session, control)
    if referee.table.combat and referee.system.care_is_slow(care) and not session.gm:
        raise Refusal("gm-rolls-in-combat", method=care.method)
    healer = session.roster.get(care.healer)
    if healer:
        healer.require_settled(even_dead=True)
    step = referee.system.care_roll(patient.body, healer.body if healer else None, referee.table.settings)
    if edge := isinstance(control, controls.RollCareWithEdge):
        _spend_edge(session, healer, care.method, step.terms)
    referee.play_on(patient, step.model_copy(update={"edge": edge}), roller=healer)
    turn_to(session, None if care.unattended else healer, patient)
    return Result(report(session, [patient]), replaces=True)


@handles(controls.SetConditions, keeper=_healer)
def set_conditions(session: Session, control: controls.SetConditions) -> Result:
    patient, care = _patient(session, control)
    conditions = choose("conditions", get_args(Conditions), next(iter(control.picked), ""))
    with session.referee.changing(patient) as context:
        cast(Body, patient.body).care = care.model_copy(update={"conditions": conditions})
        context.emit("conditions-set", conditions=conditions)
    session.remember(conditions=conditions)
    return Result(report(session, [patient], care=True), replaces=True)


def _spend_edge(session: Session, roller: Character | None, method: str, terms: Terms) -> None:
    if roller is None or method == "autodoc":
        raise Refusal("edge-needs-someone")
    session.referee.spend_before(roller, terms)


@handles(controls.DropCare, keeper=_healer)
def cancel_card(session: Session, control: controls.DropCare) -> Result:
    patient, _ = _patient(session, control)
    with session.referee.changing(patient) as context:
        patient.body.care = None
        context.emit("care-cancelled")
    return Result(report(session, [patient]), replaces=True)


@handles(play.Assist)
def assist(session: Session, request: play.Assist) -> Result:
    helper = carer_named(session, request.helper, request.pool)
    method = "biotech" if request.method is None else session.choice("help", request.method, words="method")
    return _assist(session, one_patient(session, request.target), helper, cast(HelpMethod, method), request)


@handles(controls.JoinCare, keeper=_any_helper)
def press_assist(session: Session, control: controls.JoinCare) -> Result:
    """With the user's usual character, by whichever of Biotech and the spell gives them more dice."""
    patient, _ = _patient(session, control)
    helper = carer_named(session, None, None)
    if helper is None or not isinstance(helper.body, Runner):
        raise Refusal("stale-button")
    sheet = helper.body.sheet
    magic = sheet.sorcery and sheet.willpower + sheet.sorcery > sheet.logic + sheet.biotech
    return _assist(session, patient, helper, "spell" if magic else "biotech", play.Assist(target=patient.name))


def _assist(
    session: Session, patient: Character, helper: Character | None, method: HelpMethod, request: play.Assist
) -> Result:
    referee = session.referee
    body, id_ = (cast(Runner, helper.body), helper.id) if helper else (None, None)
    step = plan_assist(
        cast(Runner, patient.body), body, id_, method, request.pool, request.remote, referee.table.settings
    )
    # To a player, this refusal would give an NPC's Essence away: they roll, and it adds nothing.
    knows_essence = session.gm or not patient.npc
    if (
        method == "cybertech"
        and knows_essence
        and not essence_penalty(cast(Runner, patient.body), referee.table.settings)
    ):
        raise Refusal("no-essence-penalty")
    reveal(session, [helper] if helper else [])
    if request.edge:
        _spend_edge(session, helper, method, step.terms)
    referee.play_on(patient, step.model_copy(update={"edge": request.edge}), roller=helper)
    turn_to(session, None if method == "autodoc" else helper, patient)
    return Result(report(session, [patient], care=True), replaces=True)
