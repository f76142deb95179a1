"""What every game keeps of a character: a sheet, points, timers and care under way."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Literal, Self

from pydantic import Field

from bot.rules.dice.rolls import NOTED, Term, Terms, nonzero
from bot.rules.events import Effect
from bot.rules.limits import Count, Modifier, Power, Stat
from bot.rules.models import Frozen, Mutable
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Equipped, Name
from bot.rules.words import Monitor

Goal = Literal["stabilize", "heal"]
Supplies = Literal["medkit", "none"]
Conditions = Literal["good", "average", "poor", "bad", "terrible"]
# Which tests a named effect changes (T10).
Scope = Literal["all", "actions", "defense"]
MAX_NAMED_EFFECTS = 10
# What cover is worth, in dice or in difficulty (T13).
COVER = 2
Stats = Mapping[str, int | float | bool]


class Care(Frozen):
    """An open care card."""

    id: Count
    goal: Goal
    method: str
    healer: int | None = None
    pool: Stat | None = None
    supplies: Supplies = "medkit"
    modifier: Modifier = 0

    @property
    def helpers(self) -> tuple[int | None, ...]:
        return ()

    @property
    def depends_on_conditions(self) -> bool:
        return False

    @property
    def unattended(self) -> bool:
        """Whether the care goes on without its healer, as an autodoc's does (A15)."""
        return False


class CareOrder(Frozen):
    """What was asked for with /stabilize or /heal, before the system fills in its defaults."""

    id: int
    goal: Goal
    in_combat: bool
    healer: int | None = None
    method: str | None = None
    pool: int | None = None
    conditions: Conditions | None = None
    supplies: Supplies = "medkit"
    remote: bool = False
    uncooperative: bool = False
    modifier: int = 0
    monitor: Monitor | None = None


class NamedEffect(Frozen):
    """Something that the GM names, such as fog, and that adds or takes dice while it lasts (T10)."""

    name: Name
    dice: Modifier = 0
    rounds: Power | None = None
    on: Scope = "all"
    # The next round's end does not shorten it, since it is counted in its owner's turns.
    spared: bool = False
    # A rule set it rather than the GM, and its name is a key of the locales.
    ours: bool = False

    @property
    def label(self) -> str:
        return self.name if self.ours else NOTED + self.name

    def a_round_later(self) -> Self:
        return self.model_copy(update={"rounds": self.rounds and self.rounds - (not self.spared), "spared": False})


class Body(Mutable):
    # Sheet values that get used up: the body holds what is left under the same name.
    RESERVES: ClassVar[tuple[str, ...]]
    # The reserves that /gm refresh gives back. The first is the one that can avert a death.
    POINTS: ClassVar[tuple[str, ...]]
    # The reserves that play may take beyond the number on the sheet.
    UNCAPPED: ClassVar[tuple[str, ...]] = ()
    # Fields that their own tests and attacks use up. Like a point, these do not come back when a step is replayed.
    USED_UP: ClassVar[tuple[str, ...]] = ()
    # The fields that hold wounds, which /gm set takes besides the sheet's stats.
    GAUGES: ClassVar[tuple[str, ...]]

    system: SystemName
    sheet: Equipped
    care: Care | None = None
    # Seconds left, by name. Counting down keeps a body free of its table's clock, so it can move to another.
    timers: dict[Any, int]
    # Seconds of unbroken rest since the last full day.
    rested: Count = 0
    # The journal entry that left a round-end roll to the player.
    owed: Count | None = None
    # Half of the room is for the GM's effects, and half for those that the rules set.
    named: list[NamedEffect] = Field(default_factory=list, max_length=2 * MAX_NAMED_EFFECTS)
    # Behind cover, which makes them harder to hit.
    cover: bool = False

    @property
    @abstractmethod
    def state(self) -> str: ...

    @property
    @abstractmethod
    def penalty(self) -> int: ...

    @property
    @abstractmethod
    def hurt(self) -> bool: ...

    @property
    @abstractmethod
    def effects(self) -> list[Effect]: ...

    @property
    @abstractmethod
    def urgent(self) -> bool:
        """Whether they are getting worse from round to round, or are under an effect that runs by the round."""

    @property
    def ailing(self) -> bool:
        """Whether they have a wound, or something that runs by the round."""
        return self.hurt or self.urgent

    @abstractmethod
    def figures(self) -> dict[str, int | str]:
        """The numbers of the public `status` object."""

    @property
    @abstractmethod
    def grade(self) -> str:
        """How hurt they look, as the key of a word that gives no figure away."""

    @property
    def form(self) -> str:
        """Which variant of the texts tells of their state, such as "machine". Empty for a person."""
        return ""

    @property
    def state_word(self) -> str:
        """The key of the word for their state."""
        return f"{self.form}-dead" if self.form and self.is_dead else f"state-{self.state}"

    @property
    def named_terms(self) -> Terms:
        return self.named_terms_on("all")

    def named_terms_on(self, *scopes: Scope) -> Terms:
        return nonzero(*(Term(effect.label, effect.dice) for effect in self.named if effect.on in scopes))

    @property
    def named_dice(self) -> int:
        return sum(effect.dice for effect in self.named if effect.on == "all")

    @property
    def can_attack(self) -> bool:
        return self.can_act

    @property
    def can_act(self) -> bool:
        return self.state == "conscious"

    @property
    def is_dead(self) -> bool:
        return self.state == "dead"

    @property
    def ticking(self) -> bool:
        """Whether a round's end could change them, or have something to say of them."""
        waiting = self.timers or self.rested or self.owed is not None or self.initiative_loss or self.named
        return not self.is_dead and bool(waiting or self.urgent or not self.can_act)

    @property
    def conditions(self) -> list[str]:
        """States that the GM may end like an effect, but that `effects` does not list."""
        return []

    @property
    def initiative_loss(self) -> int:
        return 0

    @property
    def luck(self) -> int:
        """Edge or destiny points left."""
        return int(getattr(self, self.POINTS[0]))

    def spend_luck(self) -> None:
        setattr(self, self.POINTS[0], self.luck - 1)

    def with_points_of(self, later: "Body") -> Self:
        """A copy of this earlier body, less what has been spent since."""
        return self.clone(**{name: getattr(later, name) for name in (self.POINTS[0], *self.USED_UP)})

    def refill(self, *names: str) -> None:
        for name in names:
            setattr(self, name, getattr(self.sheet, name))

    def reset(self, *, keep: tuple[str, ...]) -> None:
        """Drops every wound, effect and timer but those named."""
        for name, field in type(self).model_fields.items():
            if name not in ("system", "sheet", *keep):
                setattr(self, name, field.get_default(call_default_factory=True))

    def overgrown_field(self) -> str | None:
        """The name of a counter, in an imported body, that is too high for play to go on from it."""
        return None

    def stir(self) -> None:
        """Called when they attack, treat someone else or roll an action, for a game where keeping still matters."""

    def close_round(self, *, skipping: bool = False) -> list[NamedEffect]:
        """Counts a round off the named effects, or ends them all in a time skip. Returns those that have ended."""
        ended = [one for one in self.named if one.rounds is not None and (skipping or not one.a_round_later().rounds)]
        self.named = [one.a_round_later() for one in self.named if one not in ended]
        return ended

    def elapse(self, seconds: int) -> None:
        for name in self.timers:
            self.timers[name] -= seconds

    def ran_out(self, timer: str) -> bool:
        """True once, when the timer has run out; it is then removed."""
        if self.timers.get(timer, 1) > 0:
            return False
        del self.timers[timer]
        return True

    def came_round(self, timer: str, period: int) -> bool:
        """True once for each period that has ended; the timer runs on."""
        if self.timers.get(timer, 1) > 0:
            return False
        self.timers[timer] += period
        return True
