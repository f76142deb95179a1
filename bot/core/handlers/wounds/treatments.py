"""What a downtime is set to do, and who gives each of its care tests (T23)."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import get_args

from bot.core.choices.care_cards import order_for, planned
from bot.core.session import Session
from bot.rules.dice.rolls import Term, Terms
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import CareRoll
from bot.rules.sheets.body import Care, CareOrder, Conditions
from bot.rules.sheets.character import Character
from bot.rules.time.downtime import LENGTHS, Healers, Length, Need

# Everyone is tried as everyone's healer, so the work grows with the square of this.
LARGEST_PARTY = 100
# Buttons and requests hold a place in this list: it only ever grows at its end.
_SETTINGS: list[tuple[Healers, Length]] = list(product(get_args(Healers), get_args(Length)))


@dataclass(frozen=True)
class Plan:
    length: Length
    healers: Healers
    # The scene's. A clinic has its own.
    conditions: Conditions | None

    @classmethod
    def numbered(cls, number: int, conditions: Conditions | None) -> "Plan":
        if number >= len(_SETTINGS):
            raise Refusal("stale-button")
        healers, length = _SETTINGS[number]
        return cls(length, healers, conditions)

    @property
    def number(self) -> int:
        return _SETTINGS.index((self.healers, self.length))

    @property
    def seconds(self) -> int:
        return LENGTHS[self.length]

    @property
    def care_conditions(self) -> Conditions:
        return "good" if self.healers == "clinic" else self.conditions or "good"


@dataclass(frozen=True)
class Attempt:
    # None for a healer whom the GM has brought in.
    healer: Character | None
    order: CareOrder
    care: Care
    roll: CareRoll


def resting_party(session: Session) -> list[Character]:
    """In order of creation."""
    if session.table.combat:
        raise Refusal("downtime-in-combat")
    party = sorted(session.living_or_party(None), key=lambda one: one.id)
    if len(party) > LARGEST_PARTY:
        raise Refusal("downtime-crowd", limit=LARGEST_PARTY)
    return party


def wounded(party: Iterable[Character]) -> list[Character]:
    return [one for one in party if one.body.hurt or one.body.urgent]


def carers_among(party: Iterable[Character]) -> list[Character]:
    return [one for one in party if not one.body.form]


def hired_pool(session: Session, plan: Plan) -> Terms:
    rating = session.referee.system.downtime.hired.get(plan.healers)
    return (Term("pool", rating),) if rating else ()


def best_attempt(
    session: Session, plan: Plan, patient: Character, stage: Sequence[Need], party: Sequence[Character]
) -> Attempt | None:
    """The test that gives the patient the best chance at that stage, if there is one to make. It changes nothing."""
    system = session.referee.system
    pool, best, highest = system.downtime.hired.get(plan.healers), None, None
    healers = [None] if pool else [one for one in party if not (one.fate or one.body.is_dead)]
    # A hired healer works by the game's usual method, and the party by any.
    methods = [None] if pool else system.choices.get("method") or [None]
    for need, method in product(stage, methods):
        order = order_for(
            session, None, need.goal, monitor=need.monitor, method=method, pool=pool, conditions=plan.care_conditions
        )
        for healer in healers:
            with suppress(Refusal):
                care, roll = planned(session, patient, healer, order)
                merit = system.downtime.merit(patient.body, care, roll)
                if merit is not None and (highest is None or merit > highest):
                    best, highest = Attempt(healer, order, care, roll), merit
    return best
