"""A pressed button. It holds ids alone, so it works days later and after a restart."""

from dataclasses import dataclass
from typing import Literal, Self, cast, get_args

from bot.requests.base import Lane

Action = Literal[
    "care", "care-edge", "assist", "drop-care",
    "owed", "owed-edge", "luck", "accept",
    "confirm", "decline", "next", "undo", "details", "page", "erase", "forget",
]  # fmt: skip
_LANES: dict[Action, Lane] = {"confirm": "slow", "details": "read", "page": "read"}
PATTERN = rf"toubib:(?:{'|'.join(get_args(Action))})(?::[0-9]{{1,18}}){{4}}"


@dataclass(frozen=True)
class Press:
    action: Action
    table: int
    # The journal entry that made the button. Entries are never renumbered, so a stale button matches nothing.
    entry: int = 0
    character: int = 0
    # Which roll of an offer, or which page.
    index: int = 0

    @property
    def command(self) -> str:
        return f"press {self.action}"

    @property
    def lane(self) -> Lane:
        return _LANES.get(self.action, "quick")

    def encode(self) -> str:
        return f"toubib:{self.action}:{self.table}:{self.entry}:{self.character}:{self.index}"

    @classmethod
    def decode(cls, text: str) -> Self:
        action, *numbers = text.removeprefix("toubib:").split(":")
        return cls(cast(Action, action), *map(int, numbers))
