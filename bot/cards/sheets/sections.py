"""A sheet as sections that can be scanned, written so that they can be typed back."""

from typing import NamedTuple

from bot.cards.fitting import LINE, height
from bot.cards.sheets.counters import counter_words
from bot.cards.writer import Writer
from bot.parsing.fields.printing import write_skill, write_weapon
from bot.rules.sheets.gear import Equipped


class _Section(NamedTuple):
    label: str
    items: list[str]
    # Whether each item has a line of its own.
    listed: bool = False
    # Whether some of its items were left for Details.
    cut: bool = False

    def lines(self, writer: Writer) -> list[str]:
        items = [*self.items, *["…"] * self.cut]
        listed = self.listed and len(items) > 1
        first = writer.compose("labelled", label=self.label, value="" if listed else ", ".join(items))
        return [first.rstrip(), *(f"• {item}" for item in items if listed)]


def _sections(writer: Writer, sheet: Equipped) -> list[_Section]:
    escape, where = writer.markup.escape, (writer.language, writer.system)
    found = {
        "skills": [escape(write_skill(skill, *where)) for skill in sheet.trained],
        "weapons": [escape(write_weapon(weapon, *where)) for weapon in sheet.weapons],
        "counters": counter_words(writer, sheet),
        "notes": [escape(note) for note in sheet.notes.splitlines()],
    }
    return [
        _Section(writer.markup.bold(writer.word("stat", name)), items, listed=name in ("weapons", "notes"))
        for name, items in found.items()
        if items
    ]


def section_lines(writer: Writer, sheet: Equipped, room: int | None = None) -> list[str]:
    """A sheet's sections, cut to `room` lines of a phone: the notes give way first, then whichever is the longest."""
    sections = _sections(writer, sheet)
    heights = [height(one.lines(writer)) for one in sections]
    while room is not None and sum(heights) > room and max(heights, default=0) > 1:
        at = len(sections) - 1 if sheet.notes and heights[-1] > 1 else heights.index(max(heights))
        sections[at] = _shorter(sections[at])
        heights[at] = height(sections[at].lines(writer)) if sections[at].items else 1
    return [line for one in sections for line in one.lines(writer)]


def _shorter(section: _Section) -> _Section:
    """The section with its items run together or, if that gains nothing, without its last item."""
    if section.listed and any(len(item) < LINE for item in section.items):
        return section._replace(listed=False)
    return section._replace(items=section.items[:-1], cut=True)
