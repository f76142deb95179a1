"""What a game provides so that the shared cards can draw its characters and events."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.cards.model import Card
from bot.cards.writer import Writer
from bot.requests.controls.wounds import OnCare, OnCharacter
from bot.rules.events import Event
from bot.rules.settings import SystemName


class Drawing(NamedTuple):
    monitors: list[str]
    # The monitors in a few characters of text, for lists.
    short: str
    points: list[str]
    # Only what this command changed: the monitors, then the points and the wound penalty.
    changed: list[str]
    spent: list[str]


# The news that is told even at a round's end, the gravest first.
GRAVE_NEWS = ("now-dead", "awaiting-fate", "now-dying", "now-coma")


@dataclass(frozen=True)
class Looks:
    # Draws a body's monitors. It gets the body as it is, then as it was before the command.
    draw: Callable[[Any, Any, Writer], Drawing]
    # Unused. Games written for earlier releases give it.
    form_stats: tuple[str, ...] = ()
    # These fill in the card of /odds: the brief one, which also gets the character's name, and the one behind Details.
    brief_prognosis: Callable[[Card, Writer, Any, str], None] | None = None
    full_prognosis: Callable[[Card, Writer, Any], None] | None = None

    # The kinds of event that make a title, after `GRAVE_NEWS` and in this order. Others come last.
    headlines: tuple[str, ...] = ()
    # By kind of event, a function that writes its line where one sentence of the locales will not do.
    # It gets the character's name, and is called only for a reader who may see their figures.
    event_lines: Mapping[str, Callable[[Writer, Event, str], str]] = field(default_factory=dict)
    # Whether an event can be left out, because the monitor already shows it.
    goes_unsaid: Callable[[Event], bool] = lambda event: False
    # The monitor that a wound's event fills, or None for plain points.
    monitor_of: Callable[[Event], str | None] = lambda event: None
    # The tests on which a rule or the GM can make something of a complication.
    complicated_tests: tuple[str, ...] = ()

    # The hints to show first when there is room for one, and those that can wait for the end of a fight.
    pressing_hints: tuple[str, ...] = ()
    later_hints: tuple[str, ...] = ()
    # A character counts as hurt if they have an effect whose name starts with one of these.
    harmful_effects: tuple[str, ...] = ()
    # The game's own buttons on a care card, by their name in `:click` and in the locales.
    care_buttons: Mapping[str, type[OnCare]] = field(default_factory=dict)
    # By kind of hint, its own button that answers it, and the name that `:click` and the locales know that by.
    hint_buttons: Mapping[str, tuple[str, type[OnCharacter]]] = field(default_factory=dict)
    # The tests that a complication turns into a failure.
    spoiled_tests: tuple[str, ...] = ()
    # Says how long a state such as agony has left. It gets the body, and whether they have acted in this round.
    countdown: Callable[[Any, bool, Writer], str | None] = lambda body, acted, writer: None


# Filled by `bot.game.register`.
LOOKS: dict[SystemName, Looks] = {}


def rank_in(order: Sequence[str], kind: str) -> int:
    """The kind's place in the order. One that is not listed comes last."""
    return order.index(kind) if kind in order else len(order)
