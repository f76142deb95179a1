"""Rows as they are stored."""

from typing import Literal, NamedTuple

from bot.rules.admission import AdmissionStatus

EntryState = Literal["note", "change", "undone"]
# The share of the journal that an entry counts against. Notes are what undo cannot take back: rolls, requests.
Allowance = Literal["changes", "notes", "stranger"]

# The bits of a character's activity, by which a turn loads the fighters and not the bystanders.
TICKING, FIGHTING, IN_CARE = 1, 2, 4
# Ends the key of a character whose player waits to be admitted, so that they can share a hidden NPC's name. No name can
# hold a comma.
AT_THE_DOOR = ","


class TableRow(NamedTuple):
    id: int
    guild: int
    channel: int
    gm_role: str | None
    last_gm: str | None
    last_character: int
    tracker_channel: int | None
    tracker_message: int | None
    data: str
    # What the table remembers outside the game, and undo leaves alone.
    memo: str = "{}"
    # The name by which other channels join it. The server's own table has none.
    name: str | None = None


class Admission(NamedTuple):
    """Where a user stands with a table."""

    status: AdmissionStatus
    # The journal entry that last removed them from the table. Their requests from before it have lapsed.
    removed_at: int = 0


class NameRow(NamedTuple):
    id: int
    key: str
    name: str
    owner: str | None
    npc: int
    known: int
    scene: int
    # Whether their player is waiting to be admitted.
    waiting: int


class CharacterRow(NamedTuple):
    id: int
    key: str
    name: str
    owner: str | None
    npc: int
    known: int
    version: int
    data: str
    # Format 1 did not say, so its rows count as anything until they are next written.
    activity: int = TICKING | FIGHTING | IN_CARE
    scene: int = 0

    @property
    def waiting(self) -> bool:
        return self.key.endswith(AT_THE_DOOR)


class EntryRow(NamedTuple):
    table_id: int
    seq: int
    interaction: int | None
    at: float
    actor: str | None
    channel: int
    command: str
    state: EntryState
    answers: int | None
    subjects: str
    shown: str | None
    story: str
    scene: int = 0
    allowance: Allowance = "changes"
    # Whether its reply was made private because the channel where it was typed may not know it.
    screened: int = 0


class EntryOutline(NamedTuple):
    """The columns of an entry that tell who may read it, and whom it is about."""

    seq: int
    actor: str | None
    subjects: str
    shown: str | None
    channel: int
    screened: int


class SceneRow(NamedTuple):
    id: int
    channel: str | None
    data: str
    tracker_channel: int | None = None
    tracker_message: int | None = None


class TypeRow(NamedTuple):
    """An entry of the bestiary: an NPC type, or an encounter."""

    key: str
    name: str
    data: str
    encounter: int = 0


class WaitRow(NamedTuple):
    key: str
    kind: str
    name: str
    user: str | None


class DueWait(NamedTuple):
    guild: int
    channel: int
    kind: str
    name: str
    user: str | None
    gm_role: str | None
    last_gm: str | None
    table_data: str
    table: int
    key: str
    # The player has had their reminder: this one is for the GM.
    reminded: int


class Shards(NamedTuple):
    """The servers that one process answers for."""

    total: int = 1
    ids: tuple[int, ...] = (0,)

    def holds(self, guild: int) -> bool:
        return (guild >> 22) % self.total in self.ids
