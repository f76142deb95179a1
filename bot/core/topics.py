"""The rules by topic, for /rules and for the docs. Their text is in the locales' rules.ftl."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.rules.settings import SystemName


class Topic(NamedTuple):
    system: SystemName | None
    rules: tuple[str, ...]


@dataclass(frozen=True)
class Rulebook:
    # By topic, the numbers of its rules.
    topics: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The rule that each setting belongs to.
    settings: Mapping[str, str] = field(default_factory=dict)


def numbered(letter: str, first: int, last: int) -> tuple[str, ...]:
    return tuple(f"{letter}{number}" for number in range(first, last + 1))


# Where a part of a rule comes from, in the order in which the parts are told.
ORIGINS = ("source", "game", "ruling", "departure")

# Of all the games together. `add_rulebook` fills them.
TOPICS: dict[str, Topic] = {}
TOPIC_OF: dict[str, str] = {}
SETTING_RULES: dict[str, str] = {}
_RULEBOOKS: dict[SystemName | None, Rulebook] = {}


def add_rulebook(system: SystemName | None, rulebook: Rulebook) -> None:
    _RULEBOOKS[system] = rulebook
    SETTING_RULES.update(rulebook.settings)
    for name, rules in rulebook.topics.items():
        TOPICS.setdefault(name, Topic(system, rules))
        TOPIC_OF.update(dict.fromkeys(rules, name))


def topics_of(system: SystemName) -> tuple[str, ...]:
    return *_RULEBOOKS[None].topics, *_RULEBOOKS[system].topics


def topic_for(system: SystemName, name: str) -> Topic:
    """The topic of that name. If several games have one, a table gets its own game's."""
    own = _RULEBOOKS[system].topics
    return Topic(system, own[name]) if name in own else TOPICS[name]


add_rulebook(
    None,
    Rulebook(
        topics={
            "time": numbered("T", 1, 4),
            "npcs": ("T5",),
            "fate": ("T6",),
            "initiative": ("T7",),
            "attacking": ("T8", "T9"),
            "named-effects": ("T10",),
            "turn": numbered("T", 11, 14),
            "called-tests": ("T15", "T17"),
            "scenes": ("T16",),
            "downtime": ("T23",),
            "seats": ("T18", "T20"),
            "companions": ("T21",),
            "counters": ("T24",),
            "secrets": ("T19", "T22"),
            "table": ("P1", "P2"),
        },
        settings={
            "round_seconds": "T1",
            "quick_turns": "T12",
            "turn_order": "T14",
            "real_dice": "P1",
            "sheet_lock": "P2",
        },
    ),
)
