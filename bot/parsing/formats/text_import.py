"""The import of a text file, to which stat blocks and rosters add the characters that the sheet reader finds."""

from collections.abc import Container
from dataclasses import dataclass

from bot.parsing.fields.lexicon import lexicon
from bot.parsing.formats.contents import FileContents
from bot.parsing.reader.builder import SheetBuilder
from bot.parsing.reader.findings import Finding
from bot.parsing.reader.questions import Answers, Unsettled
from bot.parsing.reader.reading import completed
from bot.rules.settings import SystemName
from bot.rules.sheets.character import Character


@dataclass
class TextImport:
    system: SystemName
    contents: FileContents
    answers: Answers
    # Whether what a roster has under `physical` or `wounds` is the size of a monitor.
    sizes: bool

    def add(self, name: str, findings: list[Finding], *, alone: bool = False, given: Container[str] = ()) -> Character:
        """Its questions are recorded, and their answers so far applied. `alone`: the file holds nobody else."""
        former = self.contents.former(name)
        base = former.body.sheet if former else None
        read = SheetBuilder(lexicon(self.system), self.answers, base, "" if alone else name).sheet(findings)
        read, faults = completed(self.system, read, base, given)
        if faults:
            raise Unsettled(faults, list(self.answers.asked.values())) if alone else faults[0]
        character = self.contents.add_sheet(self.system, name, read)
        self.contents.remark("" if alone else character.name, read.remarks)
        return character
