"""What a command answers, as data. The cards turn it into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from bot.core.choices.care_cards import CareCard
from bot.core.choices.turn_actions import MenuAction
from bot.core.origin import Origin
from bot.core.secrets.knowledge import Knowledge
from bot.core.state.records import Cast, CastMember, Story
from bot.parsing.reader.results import Remark
from bot.requests.press import ControlName, Press
from bot.rules.dice.chance import Chance
from bot.rules.events import Event, Hint
from bot.rules.refusal import Refusal
from bot.rules.resolution.offers import Offer
from bot.rules.sheets.body import Goal
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Weapon
from bot.rules.table import FIRST_SCENE, FIRST_SCENE_NAME, Table
from bot.storage.rows import EntryRow

# How much a report says of each character: only their buttons, their state, a round's essentials, or all.
Depth = Literal["buttons", "state", "round", "sheet"]


class View:
    """What a handler answers with. Each kind has its card, registered with `bot.cards.drawing.draws`."""

    # False when the command was not carried out: it was refused, or it waits for a form.
    done: ClassVar[bool] = True


@dataclass(frozen=True)
class Refused(View):
    done = False

    refusal: Refusal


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
    survival: Chance | None = None
    care: CareCard | None = None
    chances: list[SecondChance] = field(default_factory=list)
    # The care that would help them most now.
    remedy: Goal | None = None
    # A companion's master and, on a sheet's card, a master's companions.
    master: Character | None = None
    companions: list[Character] = field(default_factory=list)


@dataclass(frozen=True)
class NewTurn:
    # None when nobody can act.
    acting: Character | None
    # Their player, unless they have just passed the turn to themselves.
    ping: str | None = None
    calls_gm: bool = False
    # By sides, the other players who have yet to act.
    more_pings: tuple[str, ...] = ()


@dataclass
class Report(View):
    events: list[Event] = field(default_factory=list)
    cast: Cast = field(default_factory=dict)
    shown: list[Shown] = field(default_factory=list)
    depth: Depth = "state"
    turn: NewTurn | None = None
    pings: list[str] = field(default_factory=list)
    # A player's request, as the events that describe it to the GM.
    request: list[Event] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)
    unreadable: list[CastMember] = field(default_factory=list)
    # Whether the GM is pinged too.
    calls_gm: bool = False
    # The attacker's portrait, when there is only one attacker.
    portrait: str | None = None
    # The character who makes the request, if its player has one.
    asker: str | None = None
    # A button that goes on from here, and the entry that it is about, if not this one.
    sequel: tuple[ControlName, int | None] | None = None
    # How a sheet was read.
    remarks: list[Remark] = field(default_factory=list)
    # A life was saved or lost, so it is a new message even if it pings nobody.
    news: bool = False
    # A player's secret roll, which they may want the GM to see.
    can_tell_gm: bool = False
    # On a sheet's card, what its menu rolls: a key and a label for each.
    rollable: list[tuple[str, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Moves:
    """What makes sense for whoever's turn it is."""

    # The fighter or the whole group, and those of it who can attack.
    acting: list[Character]
    attackers: list[Character]
    targets: list[Character]
    # The weapon in hand first.
    weapons: list[Weapon]
    stances: Mapping[str, int]
    actions: Sequence[MenuAction]

    @property
    def picks(self) -> int:
        return max(member.picks for member in self.acting)


@dataclass(frozen=True)
class Board(View):
    fighters: list[Shown]
    # Channel and message.
    place: tuple[int, int] | None
    turns: list[list[Character]] = field(default_factory=list)
    moves: Moves | None = None
    # The moves of all who may act now: by sides there are several, and `moves` is the first.
    each: list[Moves] = field(default_factory=list)


@dataclass(frozen=True)
class FacesForm(View):
    done = False

    press: Press
    count: int


@dataclass(frozen=True)
class Repeated(View):
    """The interaction had already been applied."""

    entry: tuple[EntryRow, Story]


@dataclass(frozen=True)
class Whisper(View):
    """Tells the GM, in public, of an entry that only they can open."""

    entry: int


@dataclass(frozen=True)
class Download(View):
    name: str
    data: bytes
    characters: int
    left_out: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Question(View):
    """Something that is done only once its button is pressed."""

    kind: str
    press: Press
    values: dict[str, object] = field(default_factory=dict)
    # The journal entries that it is about.
    entries: list[tuple[EntryRow, Story]] = field(default_factory=list)


@dataclass(frozen=True)
class Notice(View):
    kind: str
    values: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Newcomer:
    """A stranger who asks to be admitted, with the character that they have made."""

    user: str
    character: Character
    # True only the first time, so that the GM is pinged once for each.
    calls_gm: bool = False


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
    # What the turn card would now show differently: the order or the turn, or only someone's state.
    board_change: Literal["order", "state"] | None = None
    # The other scenes whose order of play it changed.
    reordered: tuple[int, ...] = ()
    reminders_changed: bool = False
    # The turn card, when the reply must show it.
    board: Board | None = None
    # For a press: whether this takes the pressed card's place, and which of that card's controls still work.
    replaces: bool = False
    live: frozenset[Press] = frozenset()
    detailed: bool = False
    # The entry of the request that it settles.
    answers: int | None = None
    # How the GM is reached: whoever last acted as one, or else the GM role.
    gm_user: str | None = None
    gm_role: str | None = None
    # For the cards already posted: the keys of the waits that it ends, and the entries that it takes back.
    ended: tuple[str, ...] = ()
    undone: tuple[int, ...] = ()
    # For each character whose verdict the reply shows: success, failure or tie. None if it is no test.
    verdicts: tuple[str, ...] | None = None
    # Whether anyone at this table has entered real dice, so that owed rolls offer to.
    by_hand: bool = False
    # The scene that it played in, whose clock and combat `table` holds.
    scene: int = FIRST_SCENE
    scene_name: str = FIRST_SCENE_NAME
    # What followed in the fight, to be shown after the view: the turn that passed, the round that ended.
    then: Report | None = None
    # The NPCs whom it showed to the players for the first time.
    revealed: tuple[str, ...] = ()
    newcomer: Newcomer | None = None
    # What its public messages may tell, and what its private ones may tell a player.
    channel_knows: Knowledge = field(default_factory=Knowledge)
    user_knows: Knowledge = field(default_factory=Knowledge)
    # Whether it was made private because it holds what its channel may not know.
    screened: bool = False
    # Whether the same goes for the turn card, and if so the channel where that card belongs.
    board_screened: bool = False
    fight_channel: int | None = None
    # The users whom no message in this channel may mention.
    outsiders: frozenset[str] = frozenset()
    # Whether it needs the GM, who must then be told of it even if it is screened.
    calls_gm: bool = False
    # For the GM: the NPCs who have been renamed because a player took their name.
    renamed: tuple[str, ...] = ()
