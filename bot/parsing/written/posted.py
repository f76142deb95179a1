"""Sorting a sheet that somebody has posted into the boxes of the form, as it was typed."""

from typing import NamedTuple

from bot.parsing.skills import skill_keys
from bot.parsing.words import phrase
from bot.parsing.written.draft import Arm, Item, Note
from bot.parsing.written.entries import Entry
from bot.parsing.written.glossary import words
from bot.parsing.written.headings import heading_names
from bot.parsing.written.scanning import scan
from bot.rules.limits import MAX_NAME
from bot.rules.settings import SystemName


class Posted(NamedTuple):
    name: str
    attributes: str
    skills: str
    weapons: str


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
    if isinstance(item, Arm):
        return "weapons" if item.skill_from != "spells" else "attributes"
    if isinstance(item, Entry) and not item.weak and (item.skills or set(item.keys) & set(skill_keys(system))):
        return "skills" if len(item.keys) == 1 else "attributes"
    doubt = item.doubt if isinstance(item, Note) else None
    return "weapons" if doubt and doubt.cause.reason == "weapon-needs-damage" else "attributes"


def split_posted(system: SystemName, text: str) -> Posted:
    """Read again, the boxes give what the whole text would. Whatever is no skill or weapon is among the attributes."""
    items = scan(system, text, {})
    name, boxes = take_name(system, items), {box: list[str]() for box in Posted._fields[1:]}
    apart = []
    for item in items:
        box = _box(system, item)
        if isinstance(item, Arm) and box == "attributes":
            apart.append(f"{min(words(system, 'spells'), key=len).capitalize()}: {item.text}")
        elif isinstance(item, Note) and not item.doubt:
            apart.append(f"Notes: {item.text}")
        else:
            boxes[box].append(item.text)
    attributes = "\n".join(filter(None, (", ".join(boxes["attributes"]), *apart)))
    return Posted(name, attributes, ", ".join(boxes["skills"]), ", ".join(boxes["weapons"]))
