"""A fight's account: how long it lasted, and who dealt, took and spent what."""

from dataclasses import dataclass, field

from bot.core.handlers.fight.ledger import Ledger, ledger_of
from bot.core.session import Session
from bot.core.state.records import read_story
from bot.core.views import Report
from bot.rules.events import Event
from bot.rules.sheets.character import Character


@dataclass
class Account(Report):
    rounds: int = 0
    # Everyone who took part, and is still at the table.
    fighters: list[Character] = field(default_factory=list)
    ledger: Ledger = field(default_factory=Ledger)
    # False when the journal no longer goes back to the fight's start, or left some of it out.
    whole: bool = True


def read_the_fight(session: Session, command: str) -> tuple[Ledger, bool]:
    """The ledger of the fight's public entries that still stand, and whether the journal holds all of it."""
    entries: list[tuple[str, list[Event]]] = [(command, session.referee.events)]
    whole, began = True, False
    for row in (row for row in session.store.journal.latest(session.row.id, session.scene) if row.state != "undone"):
        story = read_story(row.story)
        whole = whole and story is not None and not story.cut
        kinds = {event.kind for event in story.events} if story else set()
        if story and row.shown is not None:
            entries.append((row.command, story.events))
        if (began := "combat-starts" in kinds) or "table-imported" in kinds:
            break
    return ledger_of(reversed(entries)), whole and began
