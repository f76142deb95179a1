"""The sheet reader, for a program that has nobody to ask."""

from bot.parsing.fields.lexicon import lexicon
from bot.parsing.reader.builder import SheetBuilder
from bot.parsing.reader.findings import Meaning
from bot.parsing.reader.questions import Answers
from bot.parsing.reader.reading import check_length, find
from bot.parsing.reader.results import ReadSheet
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName


def parse_sheet(system: SystemName, text: str, *, signed: bool = False) -> ReadSheet:
    """With `signed`, `armor +1` is a change. What would be asked about is refused, but for the notes of a block."""
    check_length(text)
    answers = Answers()
    read = SheetBuilder(lexicon(system), answers).sheet(find(system, text, signed=signed))
    suggestions = (question.choices[0] for question in answers.asked.values())
    only_notes = all(isinstance(one, Meaning) and one == Meaning(note=one.note) for one in suggestions)
    found = read.stats or read.skills or read.weapons or read.changes or read.counters
    answers.confirmed = bool(found) and only_notes and "\n" in text.strip()
    answers.settle()
    if not found:
        raise Refusal("bad-stats", text=text, system=system)
    return read
