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
class Treatment:
    healer: Character
    patient: Character
    goal: Goal
    method: str


@dataclass(frozen=True)
class Alternative:
    """The care test as another method or another healer would make it."""

    healer: Character | None
    method: str
    roll: CareRoll


@dataclass(frozen=True)
class CareCard:
    healer: Character | None
    helpers: list[Character]
    # This and `odds` are None when the healer can no longer make the test.
    roll: CareRoll | None
    odds: CareOdds | None
    gm_rolls: bool
    # The conditions to choose from. Empty if they do not change the test.
    conditions: tuple[str, ...] = ()
    # Each method that this healer can use, and each player character who could take over.
    methods: tuple[Alternative, ...] = ()
    healers: tuple[Alternative, ...] = ()


def bystanders(session: Session, *busy: int | None) -> list[tuple[str, Any]]:
    """Player characters who could lend a hand."""
    people = (one for one in session.roster.party() if not one.body.form)
    return [(one.name, one.body) for one in people if one.can_act and one.id not in busy]


def order_for(session: Session, healer: Character | None, goal: Goal, **details: Any) -> CareOrder:
    fighting = session.table.combat is not None
    details["conditions"] = details.get("conditions") or session.table.conditions
    return CareOrder(id=session.referee.entry, goal=goal, in_combat=fighting, healer=healer and healer.id, **details)


def order_behind(session: Session, care: Care, **changes: object) -> CareOrder:
    """The order that would open this card again, with some changes."""
    details = care.model_dump(include=set(CareOrder.model_fields))
    return CareOrder.model_validate({**details, "in_combat": session.table.combat is not None, **changes})


def planned(session: Session, patient: Character, healer: Character | None, order: CareOrder) -> tuple[Care, CareRoll]:
    """The card and the test that this order would give, or its refusal. It changes nothing."""
    system, body = session.referee.system, healer.body if healer else None
    care = system.plan_care(patient.body, body, order.model_copy(update={"healer": healer and healer.id}))
    in_care = patient.body.model_copy(update={"care": care})
    return care, system.care_roll(in_care, in_care if healer is patient else body, session.table.settings)


def methods_for(
    session: Session, patient: Character, healer: Character | None, order: CareOrder
) -> list[tuple[Care, CareRoll]]:
    """The card and the test that the order would give by each method that the healer can use."""
    found = []
    for method in session.referee.system.choices.get("method", ()):
        with suppress(Refusal):
            found.append(planned(session, patient, healer, order.model_copy(update={"method": method})))
    return found


def healers_for(session: Session, patient: Character, order: CareOrder) -> dict[int, Alternative]:
    """By id, the player characters who can give this care, each by their own method."""
    found, order = {}, order.model_copy(update={"method": None, "pool": None})
    for healer in session.roster.party():
        with suppress(Refusal):
            healer.require_settled()
            care, roll = planned(session, patient, healer, order)
            found[healer.id] = Alternative(healer, care.method, roll)
    return found


def care_card(session: Session, patient: Character) -> CareCard | None:
    care, system, settings = patient.body.care, session.referee.system, session.table.settings
    if care is None:
        return None
    healer, order = session.roster.get(care.healer), order_behind(session, care)
    helpers = [helper for id_ in care.helpers if (helper := session.roster.get(id_))]
    gm_rolls = order.in_combat and system.care_is_slow(care)
    healers = tuple(healers_for(session, patient, order).values())
    try:
        roll = system.care_roll(patient.body, healer.body if healer else None, settings)
    except Refusal:
        return CareCard(healer, helpers, None, None, gm_rolls, healers=healers)
    others = bystanders(session, patient.id, care.healer, *care.helpers)
    odds = system.care_odds(patient.body, healer.body if healer else None, others, settings)
    conditions = get_args(Conditions) if care.depends_on_conditions else ()
    methods = (Alternative(healer, one.method, test) for one, test in methods_for(session, patient, healer, order))
    return CareCard(healer, helpers, roll, odds, gm_rolls, conditions, tuple(methods), healers)
