"""What a downtime is set to do, and who gives each of its care tests (T23)."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import get_args

from bot.core.choices.care_cards import order_for, planned
from bot.core.handlers.wounds.shortlist import may_treat
from bot.core.session import Session
from bot.rules.dice.rolls import Term, Terms
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import CareRoll
from bot.rules.sheets.body import Care, CareOrder, Conditions
from bot.rules.sheets.character import Character
from bot.rules.time.downtime import LENGTHS, Healers, Length, Need

LARGEST_PARTY = 100
# Buttons and requests hold an index into this list, so add only at its end.
_SETTINGS: list[tuple[Healers, Length, Conditions]] = list(
    product(get_args(Healers), get_args(Length), get_args(Conditions))
)


@dataclass(frozen=True)
class Plan:
    length: Length
    healers: Healers
    # The conditions of care, unless the healers are a clinic, which has its own.
    conditions: Conditions

    @classmethod
    def numbered(cls, number: int) -> "Plan":
        if number >= len(_SETTINGS):
            raise Refusal("stale-button")
        healers, length, conditions = _SETTINGS[number]
        return cls(length, healers, conditions)

    @property
    def number(self) -> int:
        return _SETTINGS.index((self.healers, self.length, self.conditions))

    @property
    def seconds(self) -> int:
        return LENGTHS[self.length]

    @property
    def care_conditions(self) -> Conditions:
        return "good" if self.healers == "clinic" else self.conditions


@dataclass(frozen=True)
class Attempt:
    # None for a healer whom the GM has brought in.
    healer: Character | None
    order: CareOrder
    care: Care
    roll: CareRoll


def resting_party(session: Session) -> list[Character]:
    """The player characters in order of creation, then their companions."""
    if session.table.combat:
        raise Refusal("downtime-in-combat")
    party = with_living_companions(session, sorted(session.living_or_party(None), key=lambda one: one.id))
    if len(party) > LARGEST_PARTY:
        raise Refusal("downtime-crowd", limit=LARGEST_PARTY)
    return party


def with_living_companions(session: Session, masters: list[Character]) -> list[Character]:
    """Adds their companions, less the machines, for which rest does nothing."""
    return [
        one
        for one in session.roster.with_companions(masters)
        if not (one.master and (one.body.is_dead or one.body.form))
    ]


def wounded(party: Iterable[Character]) -> list[Character]:
    return [one for one in party if one.body.ailing]


def carers_among(party: Iterable[Character]) -> list[Character]:
    return [one for one in party if not (one.body.form or one.master)]


def hired_pool(session: Session, plan: Plan) -> Terms:
    rating = session.referee.system.downtime.hired.get(plan.healers)
    return (Term("pool", rating),) if rating else ()


def best_attempt(
    session: Session, plan: Plan, patient: Character, stage: Sequence[Need], party: Sequence[Character]
) -> Attempt | None:
    """The test that gives the patient the best chance at that stage, if there is one to make. It changes nothing."""
    system = session.referee.system
    pool, best, highest = system.downtime.hired.get(plan.healers), None, None
    healers = [None] if pool else list(filter(may_treat, party))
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
