"""Care cards: /stabilize, /heal, /assist and their buttons."""

from typing import cast

from bot.core.dispatch import handles
from bot.core.reports import report, reveal
from bot.core.session import Session
from bot.core.views import View
from bot.requests import controls, play
from bot.rules.anarchy.care import essence_penalty, plan_assist
from bot.rules.anarchy.runner import HelpMethod, Runner
from bot.rules.body import Body, Care, CareOrder
from bot.rules.character import Character
from bot.rules.refusal import Refusal
from bot.rules.rolls import Terms


def _carer(session: Session, name: str | None, pool: int | None) -> Character | None:
    """The healer or the helper: nobody, when the GM gives a pool in their place."""
    if pool is not None and not session.gm:
        raise Refusal("pool-is-for-gm")
    if pool is not None and name is None:
        return None
    carer = session.own(name)
    carer.require_settled()
    return carer


@handles(play.Stabilize, play.Heal)
def open_card(session: Session, request: play.Stabilize) -> View:
    game, patient = session.game, session.find(request.target)
    healer = _carer(session, request.healer, request.pool)
    if patient.body.care and not session.controls(session.roster.get(patient.body.care.healer)):
        raise Refusal("already-in-care", name=patient.name)
    order = CareOrder(
        **request.model_dump(exclude={"target", "healer", "method"}),
        id=game.entry,
        goal="heal" if isinstance(request, play.Heal) else "stabilize",
        in_combat=game.table.combat is not None,
        healer=healer.id if healer else None,
        method=None if request.method is None else session.choice("method", request.method),
    )
    reveal(session, [patient, healer] if healer else [patient])
    with game.changing(patient) as scene:
        care = game.system.plan_care(patient.body, healer.body if healer else None, order)
        cast(Body, patient.body).care = care
        scene.emit(f"{order.goal}-begins", method=care.method)
    if healer and not care.unattended:
        game.leave_patients(healer, but=patient)
    return report(session, [patient], care=True)


def _patient(
    session: Session, control: controls.RollCare | controls.JoinCare | controls.DropCare
) -> tuple[Character, Care]:
    patient = session.roster.get(control.patient)
    if patient is None or (care := patient.body.care) is None or care.id != control.care:
        raise Refusal("card-closed")
    return patient, care


def _healer(session: Session, control: controls.RollCare | controls.DropCare) -> Character | None:
    return session.roster.get(_patient(session, control)[1].healer)


def _any_helper(session: Session, control: controls.JoinCare) -> str:
    _patient(session, control)
    return session.origin.user


@handles(controls.RollCare, controls.RollCareWithEdge, keeper=_healer)
def roll_card(session: Session, control: controls.RollCare) -> View:
    game, (patient, care) = session.game, _patient(session, control)
    if game.table.combat and game.system.care_is_slow(care) and not session.gm:
        raise Refusal("gm-rolls-in-combat", method=care.method)
    healer = session.roster.get(care.healer)
    if healer:
        healer.require_settled(even_dead=True)
    step = game.system.care_roll(patient.body, healer.body if healer else None, game.table.settings)
    if edge := isinstance(control, controls.RollCareWithEdge):
        _spend_edge(session, healer, care.method, step.terms)
    game.play_on(patient, step.model_copy(update={"edge": edge}), roller=healer)
    return report(session, [patient])


def _spend_edge(session: Session, roller: Character | None, method: str, terms: Terms) -> None:
    if roller is None or method == "autodoc":
        raise Refusal("edge-needs-someone")
    session.game.spend_before(roller, terms)


@handles(controls.DropCare, keeper=_healer)
def cancel_card(session: Session, control: controls.DropCare) -> View:
    patient, _ = _patient(session, control)
    with session.game.changing(patient) as scene:
        patient.body.care = None
        scene.emit("care-cancelled")
    return report(session, [patient])


@handles(play.Assist)
def assist(session: Session, request: play.Assist) -> View:
    helper = _carer(session, request.helper, request.pool)
    method = "biotech" if request.method is None else session.choice("help", request.method, words="method")
    return _assist(session, session.find(request.target), helper, cast(HelpMethod, method), request)


@handles(controls.JoinCare, keeper=_any_helper)
def press_assist(session: Session, control: controls.JoinCare) -> View:
    """With the user's usual character, by whichever of Biotech and the spell gives them more dice."""
    patient, _ = _patient(session, control)
    helper = _carer(session, None, None)
    if helper is None or not isinstance(helper.body, Runner):
        raise Refusal("stale-button")
    sheet = helper.body.sheet
    magic = sheet.sorcery and sheet.willpower + sheet.sorcery > sheet.logic + sheet.biotech
    return _assist(session, patient, helper, "spell" if magic else "biotech", play.Assist(target=patient.name))


def _assist(
    session: Session, patient: Character, helper: Character | None, method: HelpMethod, request: play.Assist
) -> View:
    game = session.game
    body, id_ = (cast(Runner, helper.body), helper.id) if helper else (None, None)
    step = plan_assist(cast(Runner, patient.body), body, id_, method, request.pool, request.remote, game.table.settings)
    # To a player, this refusal would give an NPC's Essence away: they roll, and it adds nothing.
    knows_essence = session.gm or not patient.npc
    if method == "cybertech" and knows_essence and not essence_penalty(cast(Runner, patient.body), game.table.settings):
        raise Refusal("no-essence-penalty")
    reveal(session, [helper] if helper else [])
    if request.edge:
        _spend_edge(session, helper, method, step.terms)
    game.play_on(patient, step.model_copy(update={"edge": request.edge}), roller=helper)
    if helper and method != "autodoc":
        game.leave_patients(helper, but=patient)
    return report(session, [patient], care=True)
