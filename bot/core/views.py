"""What a command answers, as data. The cards turn it into words."""

from dataclasses import dataclass, field
from typing import Literal

from bot.core.origin import Origin
from bot.core.records import Cast, Member, Story
from bot.requests.press import Press
from bot.rules.chance import Chance
from bot.rules.character import Character, Offer
from bot.rules.events import Event, Hint
from bot.rules.prognosis import CareOdds, Prognosis
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.steps import CareRoll
from bot.rules.table import Table
from bot.storage.rows import EntryRow

# How much a report says of each character: only their buttons, their state, a round's essentials, or all.
Depth = Literal["buttons", "state", "round", "sheet"]


@dataclass(frozen=True)
class Refused:
    refusal: Refusal


@dataclass(frozen=True)
class CareCard:
    healer: Character | None
    helpers: list[Character]
    # Both None when the healer can no longer make the test.
    roll: CareRoll | None
    odds: CareOdds | None
    gm_rolls: bool


@dataclass(frozen=True)
class SecondChance:
    """A roll that a point could improve, and whose point it would be."""

    offer: Offer
    choice: int
    spender: Character


@dataclass(frozen=True)
class Shown:
    character: Character
    before: Character | None
    hints: list[Hint]
    # What is on offer for this character, and whose point each offer would take.
    offers: list[tuple[Offer, Character]]
    survival: Chance | None = None
    care: CareCard | None = None
    chances: list[SecondChance] = field(default_factory=list)


@dataclass(frozen=True)
class Turn:
    # None when nobody can act.
    acting: Character | None


@dataclass
class Report:
    events: list[Event] = field(default_factory=list)
    cast: Cast = field(default_factory=dict)
    shown: list[Shown] = field(default_factory=list)
    depth: Depth = "state"
    turn: Turn | None = None
    pings: list[str] = field(default_factory=list)
    # A player's request, as the events that describe it to the GM.
    request: list[Event] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)
    unreadable: list[Member] = field(default_factory=list)


@dataclass(frozen=True)
class Tracker:
    fighters: list[Shown]
    # Channel and message.
    place: tuple[int, int] | None


@dataclass(frozen=True)
class Listing:
    characters: list[Character]
    unreadable: list[str]


@dataclass(frozen=True)
class Forecast:
    character: Character
    prognosis: Prognosis | None


@dataclass(frozen=True)
class Pages:
    entries: list[tuple[EntryRow, Story]]
    page: int = 1
    pages: int = 1
    # The press for this page, from which those for its neighbours are made. None if buttons cannot say the targets.
    press: Press | None = None


@dataclass(frozen=True)
class Repeated:
    """The interaction had already been applied."""

    entry: tuple[EntryRow, Story]


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes
    characters: int
    left_out: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Question:
    """Something that is done only once its button is pressed."""

    kind: str
    press: Press
    values: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Notice:
    kind: str
    values: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Form:
    name: str
    # The character being edited, if any.
    character: Character | None


@dataclass(frozen=True)
class SetupView:
    gm_role: str | None
    channel: int


@dataclass(frozen=True)
class SettingsView:
    names: tuple[str, ...]


@dataclass(frozen=True)
class RulesView:
    topic: str
    system: SystemName | None
    rules: tuple[str, ...]


@dataclass(frozen=True)
class HelpView:
    pass


View = (
    Refused | Report | Tracker | Listing | Forecast | Pages | Repeated | Download | Question | Notice | Form
    | SetupView | SettingsView | RulesView | HelpView
)  # fmt: skip


@dataclass
class Outcome:
    origin: Origin
    command: str
    view: View
    table: Table
    table_id: int = 0
    gm: bool = False
    private: bool = True
    # The journal entry, if the command wrote one.
    entry: int | None = None
    undoable: bool = False
    # What the tracker would now show differently: the order or the turn, or only someone's state.
    tracker: Literal["order", "state"] | None = None
    reminders_changed: bool = False
