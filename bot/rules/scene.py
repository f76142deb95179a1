"""What a rule may use while it acts on one character: dice, settings and somewhere to say what happened."""

from dataclasses import dataclass, field
from typing import TypeVar

from bot.rules.dice import Dice, Expression
from bot.rules.events import Event, Value
from bot.rules.rolls import PlainRoll, PoolRoll, Roll, ScoreRoll, Terms, size
from bot.rules.settings import Settings

R = TypeVar("R", PoolRoll, ScoreRoll, PlainRoll)


class FateHolds(Exception):
    """T6: the step stops short of a death that a point could avert."""


class Died(Exception):
    """Ends the step: nothing more is played on the dead."""


@dataclass(slots=True)
class Scene:
    dice: Dice
    settings: Settings
    events: list[Event]
    who: int | None = None
    # The journal entry being written, which names whatever will need a button.
    entry: int = 0
    at: int = 0
    # T5: an extra stays as they fell.
    extra: bool = False
    fighting: bool = False
    # C7: their turn of this round is behind them.
    acted: bool = False
    # Their player throws the rolls that fall due at a round end.
    asks: bool = False
    fate_waits: bool = True
    # When a step is settled again, the rolls it made the first time.
    replay: list[Roll] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)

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
    ) -> PoolRoll:
        count = size(terms)
        if earlier := self._earlier(PoolRoll, test):
            # An earlier reroll may have changed this pool: the dice already thrown stand.
            faces = (*earlier.faces[:count], *self.dice.roll(max(0, count - len(earlier.faces))))
            roll = PoolRoll(test, terms, faces, threshold, earlier.edge, earlier.first_faces, personal)
        else:
            faces = tuple(self.dice.roll(count))
            roll = PoolRoll(test, terms, faces, threshold, "before" if edge else None, (), personal)
        return self._record(roll, by)

    def roll_score(self, test: str, terms: Terms, difficulty: Terms, *, by: int | None = None) -> ScoreRoll:
        earlier = self._earlier(ScoreRoll, test)
        return self._record(earlier or ScoreRoll(test, terms, self.dice.roll(1)[0], difficulty), by)

    def roll_dice(self, test: str, expression: Expression, threshold: int | None = None) -> int:
        earlier = self._earlier(PlainRoll, test)
        return self._record(earlier or PlainRoll(test, expression, expression.throw(self.dice), threshold)).result

    def tempt_fate(self, roll: PoolRoll | ScoreRoll | None, points: int) -> None:
        """Call before a death: holds it back if `roll` caused it and a point could still be spent on that roll."""
        if self.fate_waits and roll and points and not roll.spent:
            raise FateHolds

    def _earlier(self, style: type[R], test: str) -> R | None:
        for index, roll in enumerate(self.replay):
            if isinstance(roll, style) and roll.test == test:
                del self.replay[index]
                return roll
        return None

    def _record(self, roll: R, by: int | None = None) -> R:
        self.rolls.append(roll)
        who, other = (self.who, None) if by in (None, self.who) else (by, self.who)
        self.events.append(Event("roll", who, roll=roll, other=other, at=self.at))
        return roll
