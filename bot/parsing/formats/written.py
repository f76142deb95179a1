"""Adding to a file's contents a character whom the sheet reader has read, in a block or in a roster's cells."""

from collections.abc import Container

from bot.parsing.fields.lexicon import lexicon
from bot.parsing.formats.contents import FileContents
from bot.parsing.reader.findings import Finding
from bot.parsing.reader.questions import Answers, Unsettled
from bot.parsing.reader.reading import completed
from bot.parsing.reader.weighing import Weighing
from bot.rules.settings import SystemName
from bot.rules.sheets.character import Character


def add_findings(
    system: SystemName,
    name: str,
    findings: list[Finding],
    contents: FileContents,
    answers: Answers,
    *,
    alone: bool = False,
    given: Container[str] = (),
) -> Character:
    """Its questions are recorded, and their answers so far applied. `alone`: the file holds nobody else."""
    former = contents.former(name)
    base = former.body.sheet if former else None
    read = Weighing(lexicon(system), answers, base, "" if alone else name).sheet(findings)
    read, faults = completed(system, read, base, new=not former, given=given)
    if faults:
        raise Unsettled(faults, list(answers.asked.values())) if alone else faults[0]
    character = contents.add_sheet(
        system, name, read.stats, read.skills, read.weapons, read.notes, read.rolls, read.counters
    )
    contents.remark("" if alone else character.name, read.remarks)
    return character
