"""The import of a text file, to which stat blocks and rosters add the characters that the sheet reader finds."""

from collections.abc import Container
from dataclasses import dataclass, replace

from bot.parsing.formats.contents import FileContents
from bot.parsing.reader.builder import SheetBuilder
from bot.parsing.reader.findings import Finding
from bot.parsing.reader.questions import Answers, Unsettled
from bot.parsing.sheets import complete
from bot.rules.limits import MAX_CHARACTERS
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
        read = SheetBuilder(self.system, self.answers, base, "" if alone else name).sheet(findings)
        if faults := complete(self.system, read, base, given):
            raise Unsettled(faults, list(self.answers.asked.values())) if alone else faults[0]
        character = self.contents.add_sheet(self.system, name, read)
        if len(self.contents.remarks) < MAX_CHARACTERS:
            self.contents.remarks += (replace(one, owner="" if alone else character.name) for one in read.remarks)
        return character
