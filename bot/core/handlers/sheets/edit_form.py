"""The Edit form changes only what was changed in it, and so undoes nothing that was done while it was open."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.core.handlers.sheets.counters import out_of_the_notes, ready_to_count
from bot.core.handlers.sheets.drafts import read_request
from bot.core.session import Session
from bot.core.state.records import from_row, read_former, read_story
from bot.parsing.fields.printing import write_skill, write_weapon
from bot.parsing.names import printable
from bot.parsing.reader.results import Remark
from bot.requests.characters import EditWhole
from bot.rules.sheets import editing
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Equipped, Skill, Weapon
from bot.storage.queries.journal import ids_in

E = TypeVar("E", Skill, Weapon)


def as_opened(session: Session, character: Character, opened: int) -> Character:
    """The character as they were at that journal entry, from the row that the first change since then kept for undo.

    A redo keeps no row, and nor does the undo that it cancels. If that undo came before the form opened, the character
    was then as the redone change had found them.
    """
    journal, table = session.store.journal, session.row.id
    theirs = [entry.seq for entry in reversed(journal.outline(table)) if character.id in ids_in(entry.subjects)]

    def kept(seq: int) -> Character | None:
        former = read_former(journal.former(table, seq))
        row = former.characters.get(character.id) if former else None
        return from_row(row) if row else None

    undos = 0
    for seq in (seq for seq in theirs if 0 < opened < seq):
        if found := kept(seq):
            return found
        entry = journal.by_seq(table, seq)
        story = read_story(entry.story) if entry else None
        kinds = {event.kind for event in story.events} if story else set()
        undos += ("undone" in kinds) - ("redone" in kinds)
        if undos < 0 and story and story.sequel:
            redone = story.sequel.marks["entry"]
            return next(filter(None, (kept(one) for one in theirs if one >= redone)), character)
    return character


def _untouched(box: str | None, entries: Sequence[E], write: Callable[[E], str]) -> tuple[list[E], str]:
    """The entries that stand in the box just as the form wrote them, and the rest of its text.

    They are not read again, so they stay exactly what they are, however odd their names.
    """
    found, rest = [], f",{box or ''},"
    for entry in entries:
        # A comma inside brackets or quotes ends no entry.
        pattern = rf"[,;\n] *{re.escape(write(entry))} *(?=[,;\n])"
        at = next((one for one in re.finditer(pattern, rest) if _closed(rest[: one.start()])), None)
        if at:
            found.append(entry)
            rest = rest[: at.start()] + rest[at.end() :]
    return found, rest.strip(",; \n")


def _closed(text: str) -> bool:
    bare = re.sub(r'"[^"]*"', "", text)
    return '"' not in bare and sum(map(bare.count, "([")) <= sum(map(bare.count, ")]"))


def edited_sheet(session: Session, request: EditWhole, character: Character) -> tuple[Equipped, tuple[Remark, ...]]:
    """What the form makes of the sheet as it is now, with what the reader has to say."""
    opened, system = as_opened(session, character, request.opened).body.sheet, session.referee.system
    where = session.table.language, system.name
    skills, other_skills = _untouched(request.skills, opened.trained, lambda one: write_skill(one, *where))
    weapons, other_weapons = _untouched(request.weapons, opened.weapons, lambda one: write_weapon(one, *where))
    rest = request.model_copy(update={"skills": other_skills, "weapons": other_weapons or None, "notes": None})
    read = read_request(session, rest, ready_to_count(system.name, opened, request.stats))
    # The forms of earlier releases had no box for the notes.
    notes = (request.notes or "") if request.from_a_form else opened.notes
    lines = [one if one in opened.notes.split("\n") else printable(one) for one in notes.splitlines()]
    skills = [one.model_copy(update={"rating": read.stats.get(one.name, one.rating)}) for one in skills]
    typed = editing.new_sheet(
        system,
        read.stats,
        [*skills, *read.skills],
        [*weapons, *read.weapons],
        [*lines, *read.notes],
        read.rolls,
        read.counters,
    )
    typed = out_of_the_notes(system.name, typed, (one.name for one in read.counters), opened)
    return editing.merged(system, opened, typed, character.body.sheet), read.remarks
