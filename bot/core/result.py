"""What a handler returns."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from bot.core.state.records import Ask, Footprint
from bot.core.views import Newcomer, Report, View
from bot.storage.rows import EntryRow
from bot.storage.store import Store

# "private" is for the user alone. "secret" also stays out of the other players' history.
Audience = Literal["table", "private", "secret"]


@dataclass(frozen=True)
class Rewind:
    """What an undo or a redo does to the journal."""

    entries: list[int]
    footprint: Footprint
    # Entries whose NPCs players may no longer see, or may see again.
    retold: list[EntryRow]
    # For a redo, the undo that it cancels.
    redoes: int | None = None


@dataclass(frozen=True)
class Erasure:
    """A deletion that may be too large for one transaction."""

    # Reads a snapshot and returns the next write, or None at the end.
    step: Callable[[Store], Callable[[Store], None] | None]


@dataclass(frozen=True)
class Result:
    view: View
    audience: Audience = "table"
    # Whether it takes the place of the card that was pressed.
    replaces: bool = False
    # A request that it leaves for the GM, and the entry of one that it settles.
    ask: Ask | None = None
    answers: int | None = None
    sequel: Ask | None = None
    rewind: Rewind | None = None
    undoable: bool = True
    erasure: Erasure | None = None
    verdicts: tuple[str, ...] | None = None
    # The command that its entry is filed under, if not its own.
    journal_as: str | None = None
    # The scene whose /undo takes it back, if not the one in which it ends.
    filed_in: int | None = None
    # What followed from it in the fight: the turn that passed, the round that ended.
    then: Report | None = None
    # Whether it holds what its channel may not know, and so is private whatever its audience.
    screened: bool = False
    newcomer: Newcomer | None = None
    # Whether the channel plays at this table from now on.
    joins: bool = False

    @property
    def private(self) -> bool:
        return self.screened or self.audience != "table"


def private_if(hidden: bool, view: View) -> Result:
    return Result(view, "private" if hidden else "table")
