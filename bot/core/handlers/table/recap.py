"""/recap: what a player has missed and what is awaited of them, or for the GM who is awaited where."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from bot.core.dispatch import anyone, gm_while, handles
from bot.core.door import newcomers
from bot.core.handlers.rolls.called_tests import call_of, parts_of
from bot.core.handlers.rolls.calls import Parts, keep
from bot.core.handlers.table.awaited import Wait, awaited, requests
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import Story, from_row, read_former, read_story
from bot.core.views import Newcomer, View
from bot.requests import recap
from bot.requests.controls.rolls import DropCall
from bot.requests.controls.table import OpenRecap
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
    at: float


@dataclass(frozen=True)
class Recap(View):
    waits: list[Wait]
    scenes: list[Scene]
    # Empty for the GM's view of the whole table.
    characters: list[Character] = field(default_factory=list)
    # The oldest first.
    missed: list[Missed] = field(default_factory=list)
    # By id, how the characters were before all that.
    formerly: dict[int, Character] = field(default_factory=dict)
    # For the GM: the player characters who are dying, with nothing awaited of them yet.
    dying: list[Character] = field(default_factory=list)
    # For the GM: the players' latest secret rolls, the newest first.
    secret_rolls: list[tuple[EntryRow, Story]] = field(default_factory=list)
    newcomers: list[Newcomer] = field(default_factory=list)


@handles(recap.Recap)
def catch_up(session: Session, request: recap.Recap) -> View:
    everyone, scenes = session.roster.everyone(), [one for one in session.scenes.all() if session.knows_scene(one.id)]
    if request.character is None and session.gm:
        waits = [*awaited(session, everyone), *requests(session)]
        listed = {wait.shown.character.id for wait in waits if wait.shown and wait.kind in ("fate", "roll")}
        dying = (one for one in everyone if one.in_party and one.body.state in ("dying", "coma"))
        return Recap(
            waits,
            scenes,
            dying=[one for one in dying if one.id not in listed],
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
    entries = _entries_missed(session, theirs)
    return Recap(waits, scenes, theirs, _missed(session, entries), _formerly(session, entries))


@handles(OpenRecap, keeper=anyone)
def open_recap(session: Session, control: OpenRecap) -> View:
    return catch_up(session, recap.Recap())


def _owing(session: Session, control: DropCall) -> Parts:
    call = call_of(session.roster.get(control.among), control.call)
    if not (parts := [(one, own) for one, own in (parts_of(session, call) if call else ()) if own.pending]):
        raise Refusal("already-rolled")
    return parts


@handles(DropCall, keeper=gm_while(_owing))
def drop_call(session: Session, control: DropCall) -> Result:
    """Lets off the characters who have yet to roll the called test."""
    for character, call in _owing(session, control):
        keep(character, call.model_copy(update={"passed": True}))
        session.referee.emit("test-dropped", character)
    return Result(catch_up(session, recap.Recap()), "private", replaces=True)


def _secret_rolls(session: Session) -> Iterator[tuple[EntryRow, Story]]:
    journal, table = session.store.journal, session.row.id
    for seq in (one.seq for one in journal.outline(table) if one.shown is None and one.actor != session.origin.user):
        # A stranger's rolls would crowd the players' out.
        if (entry := journal.by_seq(table, seq)) and entry.allowance != "stranger" and entry.state != "undone":
            story = read_story(entry.story)
            if story and any(event.roll for event in story.events):
                yield entry, story


def _characters(session: Session, name: str | None) -> list[Character]:
    if name is not None:
        return [session.own(name)]
    if owned := list(filter(session.controls, session.roster.owned_by(session.origin.user))):
        return owned
    raise Refusal("no-character")


def _entries_missed(session: Session, characters: list[Character]) -> dict[int, frozenset[int]]:
    """The entries since the player last played each character, newest first, and whom each is about."""
    players, entries = {one.id: one.owner for one in characters}, {}
    for seq, actor, subjects, shown, *_ in session.store.journal.outline(session.row.id):
        if not players:
            break
        played = {id_ for id_ in ids_in(subjects) if id_ in players and players[id_] == actor}
        players = {id_: player for id_, player in players.items() if id_ not in played}
        if about := ids_in(subjects if session.gm else shown or "") & players.keys():
            entries[seq] = frozenset(about)
    return entries


def _missed(session: Session, entries: dict[int, frozenset[int]]) -> list[Missed]:
    rows = (session.store.journal.by_seq(session.row.id, seq) for seq in entries)
    stories = ((entry, read_story(entry.story)) for entry in rows if entry and entry.state != "undone")
    told = (Missed(one.command, story, entries[one.seq], one.at) for one, story in stories if story and not story.ask)
    return list(islice(told, MOST_ENTRIES))[::-1]


def _formerly(session: Session, entries: dict[int, frozenset[int]]) -> dict[int, Character]:
    """Each character as the earliest of these changes that still stands found them. One made since is left out."""
    journal, found = session.store.journal, dict[int, Character | None]()
    for seq in reversed(entries):
        entry = journal.by_seq(session.row.id, seq) if entries[seq] - found.keys() else None
        if entry and entry.state == "change" and (former := read_former(journal.former(session.row.id, seq))):
            rows = {id_: former.characters[id_] for id_ in entries[seq] & former.characters.keys()}
            found = {id_: from_row(row) if row else None for id_, row in rows.items()} | found
    return {id_: one for id_, one in found.items() if one}
