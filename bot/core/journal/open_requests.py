"""Which of the players' requests still wait for the GM.

A lapse is worked out from the state and never stored, so undoing a deletion or a removal brings its requests back.
"""

from bot.core.session import Session
from bot.core.state.records import Ask, read_story
from bot.rules.time.clock import LONGEST_SKIP_IN_CARE
from bot.storage.rows import EntryRow


def is_outdated(session: Session, marks: dict[str, int], *, before: bool = False) -> bool:
    """Whether what was proposed for a scene at a given time has been overtaken. A few rounds do not count."""
    if not {"scene", "clock"} <= marks.keys():
        return False
    slot = session.scenes.slot(marks["scene"])
    scene = slot.before if before else slot.scene
    return scene is None or scene.clock - marks["clock"] > LONGEST_SKIP_IN_CARE


def has_lapsed(session: Session, entry: EntryRow, ask: Ask, *, before: bool = False) -> bool:
    """Whether its player was removed, a character that it needs is gone or its time is past: now, or `before`."""
    if is_outdated(session, ask.marks, before=before):
        return True
    admission_of = session.admissions.before if before else session.admissions.get
    find = session.roster.before if before else session.roster.get
    if entry.actor and (admission := admission_of(entry.actor)) and admission.removed_at > entry.seq:
        return True
    needed = [ask.targets, *ask.others.values(), [] if ask.by is None else [ask.by]]
    return any(ids and not any(map(find, ids)) for ids in needed)


def open_requests(
    session: Session, after: int = 0, scene: int | None = None, *, before: bool = False
) -> list[tuple[EntryRow, Ask]]:
    """The requests made after that entry that are neither answered nor lapsed, oldest first."""
    stories = (
        (entry, read_story(entry.story)) for entry in session.store.journal.requests(session.row.id, after, scene)
    )
    asked = ((entry, story.ask) for entry, story in stories if story and story.ask)
    return [(entry, ask) for entry, ask in asked if not has_lapsed(session, entry, ask, before=before)]
