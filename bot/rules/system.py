"""What the shared plumbing asks of a wound system."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from bot.rules.combat.strike import Strike
from bot.rules.combat.volley import Shot
from bot.rules.dice.chance import Chance
from bot.rules.dice.expressions import Expression
from bot.rules.dice.odds import AttackOdds, CareOdds, Prognosis
from bot.rules.dice.rolls import Term, Terms
from bot.rules.events import Hint
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Action, CareRoll
from bot.rules.settings import Settings, SystemName
from bot.rules.sheets.body import Body, Care, CareOrder, Stats
from bot.rules.sheets.gear import Equipped, Weapon

B = TypeVar("B", bound=Body)


@dataclass(frozen=True)
class System(Generic[B]):
    name: SystemName
    body: type[B]
    sheet: type[Equipped]
    settings: tuple[str, ...]
    # The values of each option that depends on the system.
    choices: Mapping[str, tuple[str, ...]]

    steps: Mapping[type[BaseModel], Callable[[B, Any, Context], None]]
    # Restores what must always hold, after any change.
    settle: Callable[[B, Context], None]
    # Puts a new sheet and the GM's values for the gauges in place, with no roll.
    revise: Callable[[B, Any, Stats], None]
    set_effect: Callable[[B, str, int | None, Context], None]
    end_effect: Callable[[B, str, Context], None]
    hints: Callable[[B, Context], list[Hint]]

    # A test typed by a player: its terms (stat names or numbers), a modifier and a threshold.
    action: Callable[[B | None, tuple[Term, ...], int, int | None, Settings], Action]
    initiative: Callable[[B], Expression]

    # Whether a skip must play rounds for them, given whether they are resting.
    needs_rounds: Callable[[B, bool, Context], bool]
    # Seconds until rest does something for them, if it can.
    rest_deadline: Callable[[B, bool, Context], int | None]
    # T4: why time may not pass over this character.
    emergency: Callable[[B, bool], str | None]

    # Patient, healer, order.
    plan_care: Callable[[B, B | None, CareOrder], Care]
    care_roll: Callable[[B, B | None, Settings], CareRoll]
    # Whether this roll takes too long for a player to make it while initiative runs.
    care_is_slow: Callable[[Any], bool]

    # These take the other player characters who could help, by name.
    care_odds: Callable[[B, B | None, Sequence[tuple[str, B]], Settings], CareOdds]
    prognosis: Callable[[B, Sequence[tuple[str, B]], Settings], Prognosis]
    # The chance of lasting five more rounds, for one who is dying.
    survival: Callable[[B, Settings], Chance | None]

    end_combat: Callable[[B, Context], None] | None = None
    start_rest: Callable[[B, Context], None] | None = None
    carer_pool: Callable[[B, Settings], Terms] | None = None
    plan_attack: Callable[[B, Shot, Settings], Strike] | None = None
    # The ranges or locations worth choosing between with this weapon, the default first, each with its modifier.
    stances: Callable[[B, Weapon], Mapping[str, int]] = lambda body, weapon: {}
    # The option of /attack that such a choice fills in.
    stance_option: str = "range"
    attack_odds: Callable[[B, Strike, Settings], AttackOdds] | None = None
    # What everyone can fight with.
    unarmed: Weapon | None = None
    # The pool of a roll left to a player, where Edge can be spent on it: a defence, or else the round-end test.
    owed_pool: Callable[[B, Strike | None, Settings], Terms] | None = None
    # The skills that need only be named, each with its attribute, and the same for weapons.
    skills: Mapping[str, str] = field(default_factory=dict)
    weapon_classes: Mapping[str, Weapon] = field(default_factory=dict)

    @property
    def required_stats(self) -> set[str]:
        return {name for name, stat in self.sheet.model_fields.items() if stat.is_required()}

    def new_body(self, sheet: BaseModel) -> B:
        body = self.body.model_validate({"sheet": sheet})
        body.refill(*body.RESERVES)
        return body
