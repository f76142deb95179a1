"""/assist and /patch."""

from typing import cast

from bot.core.choices.game_words import game_word
from bot.core.dispatch import handles
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.handlers.wounds.care import carer_named, one_patient
from bot.core.handlers.wounds.care_card import open_care, spend_edge
from bot.core.handlers.wounds.carers import turn_to
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.games.anarchy.commands import requests
from bot.games.anarchy.rules.healing import patches
from bot.games.anarchy.rules.healing.care import essence_penalty, plan_assist
from bot.games.anarchy.rules.runner import HelpMethod, Runner
from bot.games.anarchy.rules.settings import Settings
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character


def _any_helper(session: Session, control: requests.JoinCare) -> str:
    open_care(session, control)
    return session.origin.user


@handles(requests.Assist)
def assist(session: Session, request: requests.Assist) -> Result:
    helper = carer_named(session, request.helper, request.pool)
    method = "biotech" if request.method is None else game_word(session, "help", request.method, words="method")
    return _assist(session, one_patient(session, request.target), helper, cast(HelpMethod, method), request)


@handles(requests.JoinCare, keeper=_any_helper)
def press_assist(session: Session, control: requests.JoinCare) -> Result:
    """Helps with the user's usual character, by whichever of Biotech and the spell gives them more dice."""
    patient, _ = open_care(session, control)
    helper = carer_named(session, None, None)
    if helper is None or not isinstance(helper.body, Runner):
        raise Refusal("stale-button")
    sheet = helper.body.sheet
    magic = sheet.sorcery and sheet.willpower + sheet.sorcery > sheet.logic + sheet.biotech
    return _assist(session, patient, helper, "spell" if magic else "biotech", requests.Assist(target=patient.name))


def _assist(
    session: Session, patient: Character, helper: Character | None, method: HelpMethod, request: requests.Assist
) -> Result:
    referee, settings = session.referee, cast(Settings, session.table.settings)
    body, id_ = (cast(Runner, helper.body), helper.id) if helper else (None, None)
    step = plan_assist(cast(Runner, patient.body), body, id_, method, request.pool, request.remote, settings)
    # To a player, this refusal would give an NPC's Essence away: they roll, and it adds nothing.
    knows_essence = session.gm or not patient.npc
    if method == "cybertech" and knows_essence and not essence_penalty(cast(Runner, patient.body), settings):
        raise Refusal("no-essence-penalty")
    reveal(session, [helper] if helper else [])
    if request.edge:
        spend_edge(session, None if method == "autodoc" else helper, step.terms)
    referee.play_on(patient, step.model_copy(update={"edge": request.edge}), roller=helper)
    turn_to(session, None if method == "autodoc" else helper, patient)
    return Result(report(session, [patient], care=True), replaces=True)


@handles(requests.Patch)
def patch(session: Session, request: requests.Patch) -> View | Result:
    named = Named(session.living(request.target))
    if not session.gm and session.table.settings.sheet_lock and any(target.npc for target in named.targets):
        return ask_the_gm(session, request, named, [Event("request-patch", values={"patch": request.kind})])
    return apply_patch(session, request, named)


@confirmed(requests.Patch)
def apply_patch(session: Session, request: requests.Patch, named: Named) -> View:
    targets = named.targets
    reveal(session, targets)
    for target in targets:
        with session.referee.changing(target) as context:
            apply = patches.apply_stim if request.kind == "stim" else patches.apply_trauma
            apply(cast(Runner, target.body), context)
    return report(session, targets)
