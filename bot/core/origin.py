"""Who is asking, and from where."""

from dataclasses import dataclass, field

from bot.rules.settings import SystemName
from bot.rules.systems import default_system
from bot.rules.table import Language


@dataclass(frozen=True, slots=True)
class Origin:
    guild: int
    user: str
    # Where the command was typed, and the channel that decides the table: for a thread, its parent.
    channel: int = 0
    home: int = 0
    manages_server: bool = False
    roles: frozenset[str] = frozenset()
    # A second delivery of the same interaction applies nothing.
    interaction: int | None = None
    # For a table that does not exist yet.
    language: Language = "en"
    system: SystemName = field(default_factory=default_system)
    # What a scene opened here is called, unless it is given a name.
    channel_name: str = ""
    # Whether the channel or the thread is closed to some of the server.
    restricted: bool = False
    # In a thread, the name of its channel, which a table made there takes.
    home_name: str = ""

    @property
    def parent(self) -> int:
        """The channel that this one is a thread of, or itself. It is 0 for a terminal channel with no parent."""
        return max(self.home, 0)
