"""One character's test, as a helper, an opponent or anyone else called to it would make it (A53 to A55, C25)."""

from collections.abc import Iterator, Sequence

from bot.core.choices.rollable import is_known_skill, named_test
from bot.core.session import Session
from bot.parsing.fields.stats import skill_called
from bot.rules.dice.rolls import NAMED, Term, Terms
from bot.rules.folding import fold
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Skill


def same_test(session: Session, typed: Terms, authors: Sequence[Character], other: Character) -> Terms:
    """A test in the words of the other's sheet. `typed` was read with the sheets of the `authors`."""
    has_attribute = any(term.label in session.referee.system.choices.get("attribute", ()) for term in typed)
    return tuple(
        Term(label, term.value)
        for term in typed
        for label in _their_word(session, term.label, authors, other, has_attribute=has_attribute)
    )


def shared_terms(session: Session, typed: Terms) -> Terms:
    """What others roll of a test. Beside a skill, a number is the actor's own modifier."""
    return tuple(term for term in typed if term.label != "constant") if _skills(session, typed) else typed


def counter(session: Session, typed: Terms, authors: Sequence[Character]) -> Terms:
    """What an opponent rolls against a test, unless they are told otherwise."""
    contest, skills = session.referee.system.contest, _skills(session, typed)
    if contest and len(skills) == 1 and (answer := contest.opposed_by.get(_key(session, skills[0], authors))):
        return (Term(answer, 1),)
    return shared_terms(session, typed)


def _skills(session: Session, typed: Terms) -> list[str]:
    tests, labels = session.referee.system.tests, (term.label for term in typed)
    return [
        label
        for label in labels
        if label.startswith(NAMED) or label in tests or is_known_skill(session.referee.system, label)
    ]


def _skill_of(label: str, authors: Sequence[Character]) -> Skill | None:
    """The skill that the sheet's own word stands for: its name, or its specialisation."""
    sheets = (author.body.sheet for author in authors if label.startswith(NAMED))
    return next(filter(None, (sheet.skill(sheet.rolled_as(label[1:])[0]) for sheet in sheets)), None)


def _key(session: Session, label: str, authors: Sequence[Character]) -> str:
    """The game's key for a term, if it has one."""
    if (skill := _skill_of(label, authors)) is None:
        return label
    return (
        skill.name
        if is_known_skill(session.referee.system, skill.name)
        else named_test(session.referee.system, skill.name) or label
    )


def _their_word(
    session: Session, label: str, authors: Sequence[Character], other: Character, *, has_attribute: bool
) -> Iterator[str]:
    skill, key, sheet = _skill_of(label, authors), _key(session, label, authors), other.body.sheet
    name = skill.name if skill else label[1:] if label.startswith(NAMED) else None
    theirs = skill_called(session.table.system, sheet, name) if name else None
    if theirs and theirs.specialization and fold(theirs.specialization) == fold(label[1:]):
        yield NAMED + theirs.specialization
    elif key in session.referee.system.tests:
        yield next(
            (NAMED + one.name for one in sheet.trained if named_test(session.referee.system, one.name) == key), key
        )
    elif theirs and key.startswith(NAMED):
        yield NAMED + theirs.name
    elif skill is None or not key.startswith(NAMED):
        yield key
    elif skill.attribute is None:
        yield NAMED + skill.name
    elif not has_attribute:
        # Without the skill, they roll its attribute alone.
        yield skill.attribute
