"""Sorting a sheet that was posted as a message into the boxes of the form."""

from typing import NamedTuple

from bot.parsing.fields.lexicon import Section, lexicon
from bot.parsing.formats.blocks import named_findings
from bot.parsing.reader.builder import SheetBuilder
from bot.parsing.reader.findings import Finding
from bot.parsing.reader.questions import Answers
from bot.parsing.sheets import BOXES, check_length, find
from bot.rules.limits import MAX_NAME
from bot.rules.settings import SystemName


class Posted(NamedTuple):
    name: str
    attributes: str
    skills: str = ""
    weapons: str = ""
    # One a line.
    notes: str = ""


def _box(finding: Finding) -> Section:
    meaning = finding.meaning
    if meaning.arm or (finding.doubt and finding.section == "weapons"):
        return "weapons"
    return "skills" if meaning.skill else "attributes" if meaning.rated or meaning.tally or finding.doubt else "prose"


def split_posted(system: SystemName, text: str) -> Posted:
    """If the boxes would not give what the whole text does, as when a heading matters, it stays whole in the first."""
    check_length(text)
    name, findings = named_findings(system, text)
    if len(name) > MAX_NAME or "kind" in lexicon(system).look_up(name)[1]:
        name, findings = "", find(system, text)
    boxes = {box: ", ".join(one.text for one in findings if _box(one) == box) for box in BOXES}
    typed = {one.text for one in findings if _box(one) != "prose"}
    boxed = [one for box, held in boxes.items() for one in find(system, held, box)]
    whole, parted = (SheetBuilder(system, Answers()).sheet(found) for found in (findings, boxed))
    before, after = ((read.stats, set(read.skills), read.weapons, read.counters) for read in (whole, parted))
    if whole.rolls or before != after:
        return Posted(name, text.strip().partition("\n")[2] if name and text.strip().startswith(f"{name}\n") else text)
    notes = "\n".join(note for note in whole.notes if note not in typed)
    return Posted(name, boxes["attributes"], boxes["skills"], boxes["weapons"], notes)
