"""What the shared cards ask of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.cards.model import Card
from bot.cards.writer import Writer
from bot.requests.controls.wounds import OnCare
from bot.rules.events import Event
from bot.rules.settings import SystemName


class Drawing(NamedTuple):
    monitors: list[str]
    # The same on a few characters, for lists.
    short: str
    points: list[str]
    # The monitors that this command changed, and the points likewise, with the penalty.
    changed: list[str]
    spent: list[str]


# The news that is told even at a round's end, the gravest first.
GRAVE_NEWS = ("now-dead", "awaiting-fate", "now-dying", "now-coma")


@dataclass(frozen=True)
class Looks:
    # A body's monitors, from the body as it is and as it was.
    draw: Callable[[Any, Any, Writer], Drawing]
    # The stats that have an input of their own in the sheet's form.
    form_stats: tuple[str, ...] = ()
    # These fill in a prognosis's card: at a glance, with the character's name for its title, and in full.
    brief_prognosis: Callable[[Card, Writer, Any, str], None] | None = None
    full_prognosis: Callable[[Card, Writer, Any], None] | None = None

    # The kinds of event that make a title, after `GRAVE_NEWS` and in this order. Others come last.
    headlines: tuple[str, ...] = ()
    # The kinds of event that take more than a sentence of the locales.
    # They get the name of whom the event is about, and only for a reader who may see its figures.
    event_lines: Mapping[str, Callable[[Writer, Event, str], str]] = field(default_factory=dict)
    # Whether the monitor says all that this event would.
    goes_unsaid: Callable[[Event], bool] = lambda event: False
    # The monitor that a wound's event fills, or None for plain points.
    monitor_of: Callable[[Event], str | None] = lambda event: None
    # The tests on which a rule or the GM can make something of a complication.
    complicated_tests: tuple[str, ...] = ()

    # The hints to show first when there is room for one, and those that can wait for the end of a fight.
    pressing_hints: tuple[str, ...] = ()
    later_hints: tuple[str, ...] = ()
    # How the names of the effects that count as being hurt begin.
    harmful_effects: tuple[str, ...] = ()
    # Its own buttons on a care card, by the name that `:click` and the locales know them by.
    care_buttons: Mapping[str, type[OnCare]] = field(default_factory=dict)
    # The tests that a complication turns into a failure.
    spoiled_tests: tuple[str, ...] = ()
    # For a state that runs out, how long it has left. It is told whether their turn of this round is behind them.
    countdown: Callable[[Any, bool, Writer], str | None] = lambda body, acted, writer: None


# Filled by `bot.game.register`.
LOOKS: dict[SystemName, Looks] = {}


def rank_in(order: Sequence[str], kind: str) -> int:
    """Whatever is not listed comes last."""
    return order.index(kind) if kind in order else len(order)
