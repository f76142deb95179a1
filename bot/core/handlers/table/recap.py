"""/recap: what a player has missed and what is awaited of them, or for the GM who is awaited where."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from bot.core.dispatch import handles
from bot.core.door import newcomers
from bot.core.handlers.table.awaited import Wait, awaited, requests
from bot.core.session import Session
from bot.core.state.records import Story, read_story
from bot.core.views import Newcomer, View
from bot.requests import recap
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.rules.table import Scene
from bot.storage.queries.journal import ids_in
from bot.storage.rows import EntryRow

# More than a card could show, even if each gave one line.
MOST_ENTRIES = 30
SECRET_ROLLS = 5


@dataclass(frozen=True)
class Missed:
    """One command that a player did not see, and those of their characters whom it is news about."""

    command: str
    story: Story
    about: frozenset[int]


@dataclass(frozen=True)
class Recap(View):
    waits: list[Wait]
    scenes: list[Scene]
    # Empty for the GM's view of the whole table.
    characters: list[Character] = field(default_factory=list)
    # The oldest first.
    missed: list[Missed] = field(default_factory=list)
    # For the GM: the players' latest secret rolls, the newest first.
    secret_rolls: list[tuple[EntryRow, Story]] = field(default_factory=list)
    newcomers: list[Newcomer] = field(default_factory=list)


@handles(recap.Recap)
def catch_up(session: Session, request: recap.Recap) -> View:
    everyone, scenes = session.roster.everyone(), [one for one in session.scenes.all() if session.knows_scene(one.id)]
    if request.character is None and session.gm:
        return Recap(
            [*awaited(session, everyone), *requests(session)],
            scenes,
            secret_rolls=list(islice(_secret_rolls(session), SECRET_ROLLS)),
            newcomers=newcomers(session),
        )
    theirs = _characters(session, request.character)
    healers = {one.id for one in theirs}
    patients = [one for one in everyone if one.body.care and one.body.care.healer in healers and one not in theirs]
    waits = [
        *(wait for wait in awaited(session, theirs) if session.gm or wait.user == session.origin.user),
        *(wait for wait in awaited(session, patients) if wait.kind == "care" and wait.user),
    ]
    return Recap(waits, scenes, theirs, _missed(session, theirs))


def _secret_rolls(session: Session) -> Iterator[tuple[EntryRow, Story]]:
    journal, table = session.store.journal, session.row.id
    for seq in (one.seq for one in journal.outline(table) if one.shown is None and one.actor != session.origin.user):
        # A stranger's would crowd the players' out.
        if (entry := journal.by_seq(table, seq)) and entry.allowance != "stranger" and entry.state != "undone":
            story = read_story(entry.story)
            if story and any(event.roll for event in story.events):
                yield entry, story


def _characters(session: Session, name: str | None) -> list[Character]:
    if name is not None:
        return [session.own(name)]
    if owned := session.roster.owned_by(session.origin.user):
        return owned
    raise Refusal("no-character")


def _missed(session: Session, characters: list[Character]) -> list[Missed]:
    """For each character, what others have done to them since their player last played them."""
    journal, players = session.store.journal, {one.id: one.owner for one in characters}
    missed: list[Missed] = []
    for seq, actor, subjects, shown, *_ in journal.outline(session.row.id):
        if not players or len(missed) == MOST_ENTRIES:
            break
        played = {id_ for id_ in ids_in(subjects) if id_ in players and players[id_] == actor}
        players = {id_: player for id_, player in players.items() if id_ not in played}
        about = ids_in(subjects if session.gm else shown or "") & players.keys()
        entry = journal.by_seq(session.row.id, seq) if about else None
        if entry and entry.state != "undone" and (story := read_story(entry.story)) and not story.ask:
            missed.append(Missed(entry.command, story, frozenset(about)))
    return missed[::-1]
