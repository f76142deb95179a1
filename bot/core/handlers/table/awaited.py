"""What the table is waiting for, with all that a card needs to offer the buttons that answer it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.core.handlers.fight.board import board
from bot.core.journal.open_requests import open_requests
from bot.core.journal.waits import waits_of
from bot.core.reports import show
from bot.core.session import Session
from bot.core.state.records import Story, read_story
from bot.core.state.wait_keys import read_wait_key
from bot.core.views import Moves, Shown, View
from bot.rules.sheets.character import Character
from bot.storage.rows import EntryRow, WaitRow


@dataclass(frozen=True)
class Wait:
    key: str
    # One of fate, roll, defense, test, care, turn and request.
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
    # For a turn, what the fighter can do.
    moves: Moves | None = None
    # For a request, the player who made it.
    asker: str | None = None


@dataclass(frozen=True)
class Awaited(View):
    waits: list[Wait]


def awaited(session: Session, characters: Iterable[Character]) -> list[Wait]:
    """The waits that are about these characters, in whatever scene. Care is about its patient."""
    by_scene: dict[int, list[tuple[Character, WaitRow]]] = {}
    for character in characters:
        by_scene.setdefault(character.scene, []).extend((character, row) for row in waits_of(session, character))
    found: list[Wait] = []
    for scene, rows in by_scene.items():
        with session.visiting(scene):
            each = board(session).each if any(row.kind == "turn" for _, row in rows) else []
            moves = {fighter.id: one for one in each for fighter in one.acting}
            found += (_wait(session, character, row, moves.get(character.id)) for character, row in rows)
    return found


def _wait(session: Session, character: Character, row: WaitRow, moves: Moves | None) -> Wait:
    seq = read_wait_key(row.key).entry
    entry, shown = session.store.journal.by_seq(session.row.id, seq), show(session, character, care=True)
    since, moves = entry.at if entry else None, moves if row.kind == "turn" else None
    return Wait(row.key, row.kind, row.user, character.scene, seq, since, shown, moves=moves)


def requests(session: Session) -> list[Wait]:
    """The players' requests that the GM has not answered, in all scenes."""
    return [_request(session, entry) for entry, _ in open_requests(session)]


def _request(session: Session, entry: EntryRow) -> Wait:
    scene = entry.scene if session.scenes.get(entry.scene) else 0
    # A reminder is public.
    story = read_story(entry.story) if session.may_read(entry) else None
    return Wait(f"request:{entry.seq}", "request", None, scene, entry.seq, entry.at, story=story, asker=entry.actor)


def waits_named(session: Session, keys: Collection[str]) -> list[Wait]:
    asked = [key for key in keys if key.startswith("request:")]
    ids = dict.fromkeys(read_wait_key(key).character for key in keys if key not in asked)
    found = [*awaited(session, session.roster.some(ids)), *(requests(session) if asked else ())]
    return [wait for wait in found if wait.key in keys]
