"""The sheet reader, for a program that has nobody to ask."""

from dataclasses import dataclass, field

from bot.parsing.fields.lexicon import lexicon
from bot.parsing.fields.stats import Value
from bot.parsing.reader.findings import Meaning
from bot.parsing.reader.questions import Answers
from bot.parsing.reader.reading import check_length, find
from bot.parsing.reader.weighing import Weighing
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Counter, Skill, Weapon


@dataclass(frozen=True, slots=True)
class TypedSheet:
    stats: dict[str, Value] = field(default_factory=dict)
    # Each has only the fields that were typed set.
    skills: tuple[Skill, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    # What is no stat, skill or weapon.
    ignored: tuple[str, ...] = ()
    changes: dict[str, int | float] = field(default_factory=dict)
    counters: tuple[Counter, ...] = ()


def parse_sheet(system: SystemName, text: str, *, signed: bool = False) -> TypedSheet:
    """With `signed`, `armor +1` is a change. What would be asked about is refused, but for the notes of a block."""
    check_length(text)
    answers = Answers()
    read = Weighing(lexicon(system), answers).sheet(find(system, text, signed=signed))
    suggestions = (question.choices[0] for question in answers.asked.values())
    only_notes = all(isinstance(one, Meaning) and one == Meaning(note=one.note) for one in suggestions)
    found = read.stats or read.skills or read.weapons or read.changes or read.counters
    answers.confirmed = bool(found) and only_notes and "\n" in text.strip()
    answers.settle()
    if not found:
        raise Refusal("bad-stats", text=text, system=system)
    return TypedSheet(read.stats, read.skills, read.weapons, read.notes, read.changes, read.counters)
