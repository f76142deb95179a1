"""Sorting a sheet that somebody has posted into the boxes of the form, as it was typed."""

from typing import NamedTuple

from bot.parsing.fields.skills import skill_keys
from bot.parsing.reader.draft import Arm, Entry, Item, Note
from bot.parsing.reader.glossary import words
from bot.parsing.reader.headings import heading_names
from bot.parsing.reader.remarks import Fault
from bot.parsing.reader.scanning import scan
from bot.parsing.reader.weighing import given_way
from bot.parsing.words import phrase
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName


class Posted(NamedTuple):
    name: str
    attributes: str
    skills: str
    weapons: str
    # One a line.
    notes: str


def take_name(system: SystemName, items: list[Item]) -> str:
    """Removes it from the items: what follows `Name:`, or else the words that the sheet opens with."""
    for index, item in enumerate(items):
        label, colon, name = item.text.partition(":")
        if isinstance(item, Note) and colon and phrase(label) in words(system, "name") and name.strip():
            del items[index]
            return name.strip()
    name = items[0].text.strip(" :") if items and isinstance(items[0], Note) else ""
    described = phrase(name) in words(system, "kind") or phrase(name) in heading_names(system)
    if not name or described or ":" in name or len(name) > MAX_NAME:
        return ""
    del items[0]
    return name


def _box(system: SystemName, item: Item) -> str:
    match item:
        case Arm() | Note(doubt=Fault(cause=Refusal(reason="weapon-needs-damage"))):
            return "weapons"
        case Note(doubt=None):
            return "notes"
        case Entry(keys=[key]) if item.skills or key in skill_keys(system):
            return "skills"
    return "attributes"


def split_posted(system: SystemName, text: str) -> Posted:
    """Read again, the boxes give what the whole text would. What is in doubt stays where it was written."""
    items = given_way(scan(system, text, {}))
    name, boxes = take_name(system, items), {box: list[str]() for box in Posted._fields[1:]}
    spells = [item for item in items if isinstance(item, Arm) and item.skill_from == "spells"]
    for item in items:
        if item not in spells:
            boxes[_box(system, item)].append(item.text)
    if spells:
        heading = min(words(system, "spells"), key=lambda word: (len(word), word)).capitalize()
        boxes["weapons"].append(f"{heading}: {', '.join(spell.text for spell in spells)}")
    return Posted(name, *(("\n" if box == "notes" else ", ").join(texts) for box, texts in boxes.items()))
