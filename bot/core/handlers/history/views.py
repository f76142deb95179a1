"""What the history and a request to undo answer with."""

from dataclasses import dataclass

from bot.core.state.records import Story
from bot.core.views import View
from bot.requests.press import Press
from bot.storage.rows import EntryRow


@dataclass(frozen=True)
class Pages(View):
    entries: list[tuple[EntryRow, Story]]
    page: int = 1
    pages: int = 1
    # The press for this page, from which its neighbours' are made. None for several targets, which no id can hold.
    press: Press | None = None


@dataclass(frozen=True)
class UndoAsked(View):
    """A player asks the GM to take back something that they did."""

    asker: str | None
    entry: tuple[EntryRow, Story]
