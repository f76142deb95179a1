"""What an open care card shows."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_args

from bot.core.session import Session
from bot.rules.dice.odds import CareOdds
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import CareRoll
from bot.rules.sheets.body import Care, CareOrder, Conditions, Goal
from bot.rules.sheets.character import Character


@dataclass(frozen=True)
class CareCard:
    healer: Character | None
    helpers: list[Character]
    # Both None when the healer can no longer make the test.
    roll: CareRoll | None
    odds: CareOdds | None
    gm_rolls: bool
    # Where the system has conditions: the table's last ones first.
    conditions: tuple[str, ...] = ()


def bystanders(session: Session, *busy: int | None) -> list[tuple[str, Any]]:
    """Player characters who could lend a hand."""
    return [(one.name, one.body) for one in session.roster.players() if one.can_act and one.id not in busy]


def order_for(session: Session, healer: Character | None, goal: Goal, **details: Any) -> CareOrder:
    fighting = session.table.combat is not None
    return CareOrder(id=session.referee.entry, goal=goal, in_combat=fighting, healer=healer and healer.id, **details)


def planned(session: Session, patient: Character, healer: Character | None, order: CareOrder) -> tuple[Care, CareRoll]:
    """The card and the test that this order would give, or its refusal. It changes nothing."""
    system, body = session.referee.system, healer.body if healer else None
    care = system.plan_care(patient.body, body, order.model_copy(update={"healer": healer and healer.id}))
    return care, system.care_roll(patient.body.model_copy(update={"care": care}), body, session.table.settings)


def methods_for(
    session: Session, patient: Character, healer: Character | None, order: CareOrder
) -> list[tuple[Care, CareRoll]]:
    """The same for each method that the healer can use."""
    found = []
    for method in session.referee.system.choices.get("method", ()):
        with suppress(Refusal):
            found.append(planned(session, patient, healer, order.model_copy(update={"method": method})))
    return found


def care_card(session: Session, patient: Character) -> CareCard | None:
    care, system, settings = patient.body.care, session.referee.system, session.table.settings
    if care is None:
        return None
    healer = session.roster.get(care.healer)
    helpers = [helper for id_ in care.helpers if (helper := session.roster.get(id_))]
    gm_rolls = session.table.combat is not None and system.care_is_slow(care)
    try:
        roll = system.care_roll(patient.body, healer.body if healer else None, settings)
    except Refusal:
        return CareCard(healer, helpers, None, None, gm_rolls)
    others = bystanders(session, patient.id, care.healer, *care.helpers)
    odds = system.care_odds(patient.body, healer.body if healer else None, others, settings)
    offered = (session.memo.conditions, *get_args(Conditions)) if care.depends_on_conditions else ()
    return CareCard(healer, helpers, roll, odds, gm_rolls, tuple(one for one in dict.fromkeys(offered) if one))
