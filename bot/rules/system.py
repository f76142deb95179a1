"""What the shared rules ask of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NoReturn, TypeVar

from pydantic import BaseModel

from bot.rules.combat.strike import Strike
from bot.rules.combat.volley import Shot
from bot.rules.dice.chance import Chance
from bot.rules.dice.expressions import Expression
from bot.rules.dice.odds import AttackOdds, CareOdds
from bot.rules.dice.outlook import Outlook
from bot.rules.dice.rolls import Roll, Term, Terms
from bot.rules.events import Hint
from bot.rules.refusal import Refusal
from bot.rules.resolution.contest import Contest
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Action, CareRoll, Step
from bot.rules.settings import SharedSettings, SystemName
from bot.rules.sheets.body import Body, Care, CareOrder, Goal, Stats
from bot.rules.sheets.gear import Equipped, Weapon
from bot.rules.time.downtime import DowntimeRules
from bot.rules.words import declare

B = TypeVar("B", bound=Body)


def _lacking(*arguments: object) -> NoReturn:
    raise Refusal("not-in-this-game")


@dataclass(frozen=True)
class System(Generic[B]):
    """A game's rules. Whatever has a default may be left out: the game then goes without it."""

    name: SystemName
    body: type[B]
    sheet: type[Equipped]
    # The names of its own settings, as /gm rule lists them.
    settings: tuple[str, ...] = ()
    # Its own words, by group: `attribute`, `kind` (of damage), `location`, `element`, `monitor`, `method` (of care),
    # `help` and `effect`.
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    # The rule that plays each kind of step.
    steps: Mapping[type[Step], Callable[[B, Any, Context], None]] = field(default_factory=dict)
    # Restores what must always hold, after any change.
    settle: Callable[[B, Context], None] = lambda body, context: None
    # Puts a new sheet and the GM's values for the gauges in place, with no roll.
    revise: Callable[[B, Any, Stats], None] = _lacking
    set_effect: Callable[[B, str, int | None, Context], None] = _lacking
    end_effect: Callable[[B, str, Context], None] = _lacking
    hints: Callable[[B, Context], list[Hint]] = lambda body, context: []

    # A test typed by a player, from its terms (stat names or numbers), a modifier, a threshold and the settings.
    action: Callable[[B | None, tuple[Term, ...], int, int | None, Any], Action] = _lacking
    initiative: Callable[[B], Expression] = _lacking

    # Whether a time skip must be played round by round for them, given whether they are resting.
    needs_rounds: Callable[[B, bool, Context], bool] = lambda body, resting, context: False
    # Seconds until rest does something for them, if it can.
    rest_deadline: Callable[[B, bool, Context], int | None] = lambda body, resting, context: None
    # Why time may not be skipped for this character, if it may not, given whether they are resting (T4).
    emergency: Callable[[B, bool], str | None] = lambda body, resting: None

    # The care card, from the patient, the healer and what was asked.
    plan_care: Callable[[B, B | None, CareOrder], Care] = _lacking
    care_roll: Callable[[B, B | None, Any], CareRoll] = _lacking
    # Whether this roll takes too long for a player to make it while initiative runs.
    care_is_slow: Callable[[Any], bool] = lambda care: False

    # These take the other player characters who could help, by name. The game's cards draw its prognosis.
    care_odds: Callable[[B, B | None, Sequence[tuple[str, B]], Any], CareOdds] = _lacking
    prognosis: Callable[[B, Sequence[tuple[str, B]], Any], object] = _lacking
    # The chance of lasting five more rounds, for one who is dying.
    survival: Callable[[B, Any], Chance | None] = lambda body, settings: None

    end_combat: Callable[[B, Context], None] | None = None
    start_rest: Callable[[B, Context], None] | None = None
    carer_pool: Callable[[B, Any], Terms] | None = None
    plan_attack: Callable[[B, Shot, Any], Strike] | None = None
    # The ranges or locations worth choosing between with this weapon, the default first, each with its modifier.
    stances: Callable[[B, Weapon], Mapping[str, int]] = lambda body, weapon: {}
    # The option of /attack that such a choice fills in.
    stance_option: str = "range"
    attack_odds: Callable[[B, Strike, Any], AttackOdds] | None = _lacking
    # The weapon that everyone has.
    unarmed: Weapon | None = None
    # The pool of a roll left to a player, where Edge can be spent on it: a defence, or else the round-end test.
    owed_pool: Callable[[B, Strike | None, Any], Terms] | None = None
    # The skills that need only be named, each with its attribute, and the same for weapons.
    skills: Mapping[str, str] = field(default_factory=dict)
    weapon_classes: Mapping[str, Weapon] = field(default_factory=dict)

    settings_model: type[SharedSettings] = SharedSettings
    # The options of shared commands that it takes, of those marked `PER_GAME`.
    options: frozenset[str] = frozenset()
    # By kind of hint, the care that answers it.
    remedies: Mapping[str, Goal] = field(default_factory=dict)
    # The kinds of event that stop a rest (T3). A `reprieve` is what holds an emergency off for now, such as a patch.
    setbacks: tuple[str, ...] = ()
    reprieve: Callable[[B], str | None] = lambda body: None
    # What making an attack does to the attacker, before it is rolled.
    begin_attack: Callable[[B, Strike, Context], None] = lambda body, strike, context: None
    # What making a care roll does to the healer.
    begin_care: Callable[[B, CareRoll], None] = lambda healer, roll: None
    # The points that the GM holds, each with its number at a new table.
    gm_points: Mapping[str, int] = field(default_factory=dict)
    # The curves of its chart, from the body, its prognosis, the carers, whether a fight is on, and the settings.
    outlook: Callable[[B, Any, Sequence[tuple[str, B]], bool, Any], Outlook | None] | None = None
    # The tests that need no skill, and that anyone can roll by name (A54).
    tests: tuple[str, ...] = ()
    contest: Contest | None = None
    # The step that exposes someone to an element of `choices`, at a power.
    exposure: Callable[[str, int], Step] = _lacking
    # The power of the `Backlash` that a roll brings on its roller, given the settings.
    backlash: Callable[[Roll, Any], int] = lambda roll, settings: 0
    downtime: DowntimeRules[B] = field(default_factory=DowntimeRules)
    # From a companion and its master: the attack made with the master's skill, or None to use the companion's own.
    guided_attack: Callable[[B, B, Shot, Any], Strike | None] = lambda companion, master, shot, settings: None

    def __post_init__(self) -> None:
        declare(self.choices)

    @cached_property
    def required_stats(self) -> frozenset[str]:
        return frozenset(name for name, stat in self.sheet.model_fields.items() if stat.is_required())

    def new_body(self, sheet: BaseModel) -> B:
        body = self.body.model_validate({"sheet": sheet})
        body.refill(*body.RESERVES)
        return body

    def as_step(self, value: object) -> object:
        """A stored step, as the model that its key names."""
        if not isinstance(value, dict):
            return value
        for kind in self.steps:
            if kind.model_fields["step"].default == value.get("step"):
                return kind.model_validate(value)
        raise ValueError("the game has no such step")
