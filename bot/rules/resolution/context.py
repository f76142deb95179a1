"""What a rule may use while it acts on one character: dice, settings and somewhere to say what happened."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Generic

from typing_extensions import TypeVar

from bot.rules.dice.expressions import Dice, Expression
from bot.rules.dice.formulas import Formula
from bot.rules.dice.hand import Hand
from bot.rules.dice.rolls import PlainRoll, PoolRoll, Roll, ScoreRoll, Terms, size
from bot.rules.events import Event, Value
from bot.rules.settings import SharedSettings
from bot.rules.sheets.body import Body, NamedEffect

R = TypeVar("R", PoolRoll, ScoreRoll, PlainRoll)
# The settings of the game being played.
S = TypeVar("S", bound=SharedSettings, default=Any)


class FateHolds(Exception):
    """Stops a step short of a death that a point of Edge or destiny could avert (T6)."""


class RollWaits(Exception):
    """Stops a step, before it has changed anything, until its player rolls (T8)."""


class Died(Exception):
    """Ends the step at once, since nothing more can happen to a dead character."""


@dataclass
class Context(Generic[S]):
    dice: Dice
    settings: S
    events: list[Event]
    who: int | None = None
    # The number of the journal entry being written, by which buttons name what this rule leaves waiting.
    entry: int = 0
    at: int = 0
    # An extra does not worsen or recover: they stay as they fell (T5).
    extra: bool = False
    fighting: bool = False
    # They have already had their turn in this round.
    acted: bool = False
    # Their defences and round-end rolls wait for their player to press a button.
    asks: bool = False
    fate_waits: bool = True
    # When a step is settled again, the rolls it made the first time.
    replay: list[Roll] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    npc: bool = False
    hand: Hand | None = None
    # Who made each of the first rolls, when another character did. `told` rolls already have their event.
    owners: list[int] = field(default_factory=list)
    told: int = 0
    # Earlier rolls of the step that a point could improve, and so avert a death (T6).
    lifelines: list[PoolRoll] = field(default_factory=list)
    # What anyone may see of the next rolls, even an NPC's: "hits", or the "dice" too.
    open: str | None = None
    _leader: int | None = None
    # For each roll made, its place in `replay` if it came from there.
    _places: list[int | None] = field(default_factory=list)
    # Set by `rolled_by`.
    _telling: tuple[int | None, dict[str, Value]] | None = None
    # For each roll made, whose it was.
    _rollers: list[int | None] = field(default_factory=list)
    # Whether the points left could change the result, with the best of dice (T6).
    can_avert: Callable[[], bool] = lambda: True

    def emit(self, kind: str, /, **values: Value) -> None:
        self.events.append(Event(kind, self.who, values, at=self.at))

    def roll_pool(
        self,
        test: str,
        terms: Terms,
        *,
        threshold: int | None = None,
        edge: bool = False,
        personal: bool = True,
        by: int | None = None,
        granted: int = 0,
    ) -> PoolRoll:
        count = size(terms)
        if earlier := self._earlier(PoolRoll, test):
            # An earlier reroll may have changed this pool: the dice already thrown stand.
            faces = (*earlier.faces[:count], *self.dice.roll(max(0, count - len(earlier.faces))))
            roll = replace(earlier, terms=terms, faces=faces, threshold=threshold).resized(len(earlier.faces))
        else:
            faces = tuple(self._throw([6] * count) or self.dice.roll(count))
            roll = PoolRoll(test, terms, faces, threshold, "before" if edge else None, (), personal).amped(self.dice)
        return self._record(roll if roll.granted == granted else replace(roll, granted=granted), by)

    def roll_score(self, test: str, terms: Terms, difficulty: Terms, *, by: int | None = None) -> ScoreRoll:
        if earlier := self._earlier(ScoreRoll, test):
            # The next target of the same attack may be harder to hit, and the roll is then told again.
            return self._record(
                replace(earlier, terms=terms, difficulty=difficulty), by, news=earlier.difficulty != difficulty
            )
        return self._record(ScoreRoll(test, terms, (self._throw([6]) or self.dice.roll(1))[0], difficulty), by)

    def roll_dice(self, test: str, expression: Expression | Formula, threshold: int | None = None) -> int:
        if earlier := self._earlier(PlainRoll, test):
            return self._record(earlier).result
        if isinstance(expression, Formula) and (hand := self._hand_in_use(dice=True)):
            faces = expression.throw(hand)
            hand.end_roll()
        elif entered := self._throw([term.die for term in expression.dice for _ in range(term.count)]):
            thrown = iter(entered)
            faces = tuple(tuple(islice(thrown, term.count)) for term in expression.dice)
        else:
            faces = expression.throw(self.dice)
        return self._record(PlainRoll(test, expression, faces, threshold)).result

    @contextmanager
    def led_by(self, leader: int) -> Iterator[None]:
        """Attributes the rolls made inside to another character, such as the attacker.

        They must be the step's first.
        """
        self._leader = leader
        yield
        self._leader = None

    @contextmanager
    def rolled_by(self, roller: int | None, *, subject: str = "", public: bool = True) -> Iterator[None]:
        """Attributes the rolls made inside to one side of a test. If `public`, even an NPC's show their hits."""
        values: dict[str, Value] = {"subject": subject, "open": "hits" * public}
        self._telling = roller, {name: value for name, value in values.items() if value}
        yield
        self._telling = None

    def close_round(self, body: Body, *, skipping: bool = False) -> None:
        for effect in body.close_round(skipping=skipping):
            self.tell_end(effect)

    def tell_end(self, effect: NamedEffect) -> None:
        if effect.ours:
            self.emit("effect-ends", effect=effect.name)
        else:
            self.emit("named-ends", named=effect.name)

    def left_to_player(self, test: str) -> bool:
        return self.asks and not self.has_rolled(test)

    def has_rolled(self, test: str) -> bool:
        """Whether that roll stands from before: from an earlier target, or from the first time this step was played."""
        return any(roll.test == test for roll in self.replay)

    def tempt_fate(self, roll: PoolRoll | ScoreRoll | None, points: int) -> None:
        """Call before a death: holds it back if a point spent on `roll`, or on an earlier one, could avert it."""
        if (
            self.fate_waits
            and points
            and any(one and not one.spent for one in (roll, *self.lifelines))
            and self.can_avert()
        ):
            raise FateHolds

    @property
    def kept_rolls(self) -> list[Roll]:
        """Each roll ever made for this step, in the place it was first given."""
        kept = list(self.replay)
        for place, roll in zip(self._places, self.rolls, strict=True):
            if place is None:
                kept.append(roll)
            else:
                kept[place] = roll
        return kept

    @property
    def made(self) -> list[tuple[int | None, Roll, int | None]]:
        """For each roll made: its roller, the roll, and its place in `replay` if it came from there."""
        return list(zip(self._rollers, self.rolls, self._places, strict=True))

    @property
    def idle(self) -> tuple[int, ...]:
        return tuple(place for place in range(len(self.replay)) if place not in self._places)

    def _throw(self, sides: list[int]) -> list[int] | None:
        return hand.take(sides) if (hand := self._hand_in_use(dice=bool(sides))) else None

    def _hand_in_use(self, *, dice: bool) -> Hand | None:
        """The user's real dice, if the next roll is to use them. Their first use is announced with an event."""
        if not (self.hand and self.hand.rolls):
            return None
        if dice and self.hand.untouched:
            self.events.append(Event("real-dice", at=self.at))
        return self.hand

    def _earlier(self, style: type[R], test: str) -> R | None:
        for place, roll in enumerate(self.replay):
            if isinstance(roll, style) and roll.test == test and place not in self._places:
                self._places.append(place)
                return roll
        self._places.append(None)
        return None

    def _record(self, roll: R, by: int | None = None, *, news: bool = False) -> R:
        self.rolls.append(roll)
        who, other = (self.who, None) if by in (None, self.who) else (by or None, self.who)
        if self._leader is not None:
            self.owners.append(who := self._leader)
        values: dict[str, Value] = {"open": self.open} if self.open else {}
        if self._telling:
            who, values = self._telling
        self._rollers.append(who)
        if news or len(self.rolls) > self.told:
            self.events.append(Event("roll", who, values, roll, other, self.at))
        return roll
