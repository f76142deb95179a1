"""What opposed tests and team tests ask of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from bot.rules.dice.rolls import Terms
from bot.rules.events import Event, Value
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Action, Assistance, Opposition

DIFFICULTIES = ("very-easy", "easy", "average", "hard", "very-hard")


class Contestant(NamedTuple):
    """A body, and the test that it makes, as typed."""

    body: Any
    typed: Terms


@dataclass(frozen=True)
class Contest:
    # What each of `DIFFICULTIES` is worth.
    difficulties: tuple[int, int, int, int, int]
    # Whether tests are pools of dice. A difficulty is then a pool too, and otherwise a number to reach.
    pools: bool
    # What the actor rolls against, from the actor, the opponent and the settings.
    opposition: Callable[[Contestant, Contestant, Any], Opposition]
    assistance: Callable[[Contestant, Any], Assistance]
    # The actor's test, changed to be rolled against that opposition.
    opposed: Callable[[Action, Opposition], Action]
    roll_opposition: Callable[[Opposition, Context], Any]
    # From the actor's roll and the opposition's: the `verdict`, and any figures that the whole table may know.
    judge: Callable[[Any, Any, Opposition], dict[str, Value]]
    # By skill or named test, what an opponent rolls against it, when that is not the same.
    opposed_by: Mapping[str, str] = field(default_factory=dict)
    # Whether a term, by its label, is a skill that this body lacks and would roll at 0.
    lacks: Callable[[Any, str], bool] = lambda body, label: False

    def difficulty(self, name: str) -> int:
        return self.difficulties[DIFFICULTIES.index(name)]


def tell_odds(context: Context, action: Action, success: Fraction, tie: Fraction = Fraction(0)) -> None:
    """Emits a test's chances. They depend on the opponent's figures, so only who may see those is shown them."""
    values: dict[str, Value] = {"yes": float(success), "no": float(1 - success), "tie": float(tie)}
    opponent = action.opposition.roller if action.opposition else None
    context.events.append(Event("test-odds", context.who, values, other=opponent, at=context.at))
