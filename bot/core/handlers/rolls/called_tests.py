"""A called test as it stands, gathered from those who were called (T15)."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.core.choices.rollable import Rollable, rollable
from bot.core.handlers.rolls.stakes import contest_of
from bot.core.handlers.rolls.verdicts import verdict_of
from bot.core.reports import cast_of
from bot.core.session import Session
from bot.core.state.records import Cast
from bot.core.views import Report, View
from bot.rules.events import Event, Value
from bot.rules.resolution.calls import Call
from bot.rules.sheets.character import Character

# In the menu of other skills, the GM's choice that rolls at 0 for all who lack the skill.
ALL_AT_ZERO = "all"


@dataclass(frozen=True)
class Answer:
    character: Character
    call: Call
    roll: Event | None = None
    # The verdict against an opposition, once all have rolled.
    judged: Event | None = None
    # Whether they lack the skill, and the skills that they could roll instead.
    lacks: bool = False
    stand_ins: Sequence[Rollable] = ()

    @property
    def verdict(self) -> str | None:
        return verdict_of(told) if (told := self.judged or self.roll) else None


@dataclass
class CalledTest(View):
    answers: list[Answer]
    # The opposition's roll, once all have rolled.
    opposing: Event | None
    cast: Cast
    # What this command did besides, and the second chances on offer.
    report: Report = field(default_factory=Report)
    secret: bool = False

    @property
    def call(self) -> Call:
        return self.answers[0].call

    @property
    def pending(self) -> list[Character]:
        return [answer.character for answer in self.answers if answer.call.pending]

    @property
    def verdicts(self) -> tuple[str, ...]:
        return tuple(filter(None, (answer.verdict for answer in self.answers)))


@dataclass(frozen=True)
class SkillWanted(View):
    """A character lacks the skill that was called, and is asked what they roll in its place."""

    done = False

    character: Character
    call: Call
    stand_ins: Sequence[Rollable]


def missing_skill(session: Session, character: Character, call: Call) -> str | None:
    """The label of the first term that they would roll at 0, for want of the skill. One who is down rolls nothing."""
    lacks = contest_of(session).lacks
    return next((term.label for term in call.typed if character.can_act and lacks(character.body, term.label)), None)


def stand_ins(session: Session, character: Character) -> list[Rollable]:
    return [one for one in rollable(session.table, character) if one.term]


def call_of(character: Character | None, id_: int) -> Call | None:
    return next((call for call in character.calls if call.id == id_), None) if character else None


def parts_of(session: Session, call: Call) -> list[tuple[Character, Call]]:
    """Each character who was called and is still at the table, with their own part."""
    return [(one, own) for one in session.roster.some(call.called) if (own := call_of(one, call.id))]


def called_test(session: Session, parts: list[tuple[Character, Call]]) -> CalledTest:
    call, done = parts[0][1], not any(own.pending for _, own in parts)
    against, opposing, answers = call.opposition, None, []
    if against and done:
        opposing = Event("roll", against.roller, {"open": "hits", "subject": against.subject}, call.opposing)
    for character, own in parts:
        roll = Event("roll", character.id, {"open": "hits"}, own.roll) if own.roll else None
        values: dict[str, Value] = {}
        if against and done and own.roll:
            values = contest_of(session).judge(own.roll, call.opposing, against)
        judged = Event("verdict", character.id, values) if values else None
        lacks = not own.roll and missing_skill(session, character, own) is not None
        answers.append(Answer(character, own, roll, judged, lacks, stand_ins(session, character) if lacks else ()))
    named = [Event("roll", id_) for id_ in (*(one.id for one, _ in parts), against and against.roller) if id_]
    return CalledTest(answers, opposing, cast_of(session, named))
