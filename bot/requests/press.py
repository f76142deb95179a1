"""A pressed control, as it travels. It holds ids alone, so it works days later and after a restart."""

from dataclasses import dataclass, field
from typing import Literal, Self, cast, get_args

from bot.requests.base import Lane
from bot.requests.controls import CONTROLS, Control

ControlName = Literal[
    "care", "care-edge", "assist", "drop-care",
    "owed", "owed-edge", "luck", "accept",
    "confirm", "decline", "next", "undo", "details", "page", "erase", "forget",
    "rewrite", "care-faces", "conditions", "tend", "owed-faces", "defend", "defend-edge", "defend-faces",
    "strike", "weapon", "stance", "armory", "delay",
    "undo-all", "redo", "continue", "clear", "reserve", "sheet", "odds", "help",
    # Answered by the surface that showed the form, and never sent to the core.
    "reopen",
]  # fmt: skip

PATTERN = rf"toubib:(?:{'|'.join(get_args(ControlName))})(?::[0-9]{{1,18}}){{4}}"


@dataclass(frozen=True)
class Press:
    """Three numbers, to which the action's `Control` gives their names."""

    action: ControlName
    table: int
    # Journal entries are never renumbered, so a stale button matches nothing.
    entry: int = 0
    character: int = 0
    index: int = 0
    # What was picked in a menu, or typed in a form.
    values: tuple[str, ...] = ()
    # The controls of the message that was pressed, so that the answer can say which of them still work.
    beside: tuple["Press", ...] = field(default=(), compare=False)

    @property
    def command(self) -> str:
        return f"press {self.action}"

    @property
    def lane(self) -> Lane:
        return CONTROLS[self.command].lane

    def control(self) -> Control:
        return CONTROLS[self.command].model_validate(vars(self))

    def encode(self) -> str:
        return f"toubib:{self.action}:{self.table}:{self.entry}:{self.character}:{self.index}"

    @classmethod
    def decode(cls, text: str) -> Self:
        action, table, entry, character, index = text.removeprefix("toubib:").split(":")
        return cls(cast(ControlName, action), int(table), int(entry), int(character), int(index))
