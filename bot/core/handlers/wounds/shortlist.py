"""Narrows a party down to the few who could be someone's best healer, so that not everyone is tried on everyone."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from operator import ge
from typing import Any

from bot.rules.refusal import Refusal
from bot.rules.sheets.body import Goal
from bot.rules.sheets.character import Character
from bot.rules.system import System
from bot.rules.time.downtime import Talent

Craft = tuple[Goal, str]


def may_treat(character: Character) -> bool:
    return not (character.fate or character.body.is_dead or character.master)


class Shortlist:
    def __init__(self, system: System[Any]) -> None:
        self._rate = system.downtime.talent
        goals = {need.goal for stage in system.downtime.stages for need in stage}
        self._crafts: list[Craft] = list(product(goals, system.choices.get("method", ())))
        self._known: dict[int, dict[Craft, Talent]] = {}

    def of(self, party: Iterable[Character], patient: Character) -> list[Character]:
        """The party in order, less each healer who is no better at anything than an earlier one.

        A tie goes to the earlier healer, so the best is always left. So is the patient, whose own care has its rules.
        """
        if not (self._rate and self._crafts):
            return list(party)
        found, records = [], defaultdict[Craft, list[Talent]](list)
        for one in party:
            stands_out = one.id == patient.id
            for craft, talent in () if stands_out else self._talents(one).items():
                if not any(all(map(ge, record, talent)) for record in records[craft]):
                    records[craft].append(talent)
                    stands_out = True
            if stands_out:
                found.append(one)
        return found

    def forget(self, *changed: Character) -> None:
        for character in changed:
            self._known.pop(character.id, None)

    def _talents(self, healer: Character) -> dict[Craft, Talent]:
        assert self._rate
        if healer.id not in self._known:
            talents = self._known[healer.id] = {}
            for craft in self._crafts if may_treat(healer) else ():
                with suppress(Refusal):
                    talents[craft] = self._rate(healer.body, *craft)
        return self._known[healer.id]
