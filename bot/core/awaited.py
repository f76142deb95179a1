"""What the table is waiting for, with all that a card needs to offer the buttons that answer it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from bot.core.board import groups_to_act, moves_of
from bot.core.records import Story, read_story
from bot.core.reports import show
from bot.core.session import Session
from bot.core.views import Moves, Shown, View
from bot.core.waits import waits_of
from bot.rules.combat.order import turns
from bot.rules.sheets.character import Character
from bot.storage.rows import EntryRow


@dataclass(frozen=True)
class Wait:
    key: str
    # fate, roll, defense, test, care, turn or request.
    kind: str
    # Whom it waits for. None for the GM.
    user: str | None
    scene: int
    # The journal entry with which it began, and when. None if that entry is no longer kept.
    entry: int
    since: float | None
    # The character that it is about. A request has its story instead.
    shown: Shown | None = None
    story: Story | None = None
    # For a turn.
    moves: Moves | None = None


@dataclass(frozen=True)
class Awaited(View):
    waits: list[Wait]


def awaited(session: Session, characters: Iterable[Character]) -> list[Wait]:
    """The waits that are about these characters, in whatever scene. Care is about its patient."""
    found: list[Wait] = []
    for character in characters:
        with session.visiting(character.scene):
            found += _waits(session, character)
    return found


def _waits(session: Session, character: Character) -> Iterator[Wait]:
    for row in waits_of(session, character):
        seq = int(row.key.split(":")[2].partition(".")[0])
        entry, shown = session.store.journal.by_seq(session.row.id, seq), show(session, character, care=True)
        moves = _moves(session, character) if row.kind == "turn" else None
        yield Wait(row.key, row.kind, row.user, character.scene, seq, entry.at if entry else None, shown, moves=moves)


def _moves(session: Session, fighter: Character) -> Moves | None:
    order = turns(session.roster.fighters(), session.table.combat)
    return next((moves_of(session, group, order) for group in groups_to_act(session) if fighter in group), None)


def requests(session: Session) -> list[Wait]:
    """The players' requests that the GM has not answered, in all scenes."""
    return [_request(session, entry) for entry in session.store.journal.requests(session.row.id)]


def _request(session: Session, entry: EntryRow) -> Wait:
    scene = entry.scene if session.scenes.get(entry.scene) else 0
    return Wait(f"request:{entry.seq}", "request", None, scene, entry.seq, entry.at, story=read_story(entry.story))


def waits_named(session: Session, keys: Collection[str]) -> list[Wait]:
    asked = [key for key in keys if key.startswith("request:")]
    ids = dict.fromkeys(int(key.split(":")[1]) for key in keys if key not in asked)
    found = [*awaited(session, session.roster.some(ids)), *(requests(session) if asked else ())]
    return [wait for wait in found if wait.key in keys]
