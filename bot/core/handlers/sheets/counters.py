"""A note such as `Karma 5`, kept from before there were counters, becomes one when that is first changed (T24)."""

import re
from collections.abc import Iterable
from contextlib import suppress

from bot.parsing.fields.lexicon import Section, lexicon
from bot.parsing.sheets import check_length, find
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.counting import Tally, counted
from bot.rules.sheets.gear import Equipped

_ITEMS = re.compile(r"([,;] )")


def _tallies(system: SystemName, text: str, under: Section) -> list[Tally]:
    return [tally for found in find(system, text, under) if (tally := found.meanings[0].tally)]


def ready_to_count(system: SystemName, sheet: Equipped, typed: str | None) -> Equipped:
    """The sheet, with the counters that this text is about taken out of its notes."""
    if not (typed and any(map(str.isdigit, sheet.notes))):
        return sheet
    check_length(typed)
    words = lexicon(system)
    taken = {*words.rated, *(words.key(one.name) for one in sheet.skills)}
    # A sign shows that `Ammo -3` is about a counter, if the notes have one of that name.
    signed = (one for one in _tallies(system, typed, "counters") if one.signed and words.key(one.name) not in taken)
    return out_of_the_notes(
        system, sheet, [one.name for one in (*_tallies(system, typed, "attributes"), *signed)], sheet
    )


def out_of_the_notes(system: SystemName, sheet: Equipped, names: Iterable[str], former: Equipped) -> Equipped:
    """Moves the counters of these names out of the notes, unless `former` has them.

    One already there keeps its value.
    """
    key = lexicon(system).key
    wanted = set(map(key, names)) - {key(one.name) for one in former.counters}
    found, lines = list[Tally](), list[str]()
    for line in sheet.notes.split("\n") if wanted else ():
        parts, kept = ["", *_ITEMS.split(line)], ""
        for separator, item in zip(parts[::2], parts[1::2], strict=True):
            if (tally := _only_tally(system, item)) and key(tally.name) in wanted:
                found.append(tally)
            else:
                kept += separator + item if kept else item
        lines += filter(None, [kept])
    # Notes that come to less than nothing, or to too much, stay notes.
    with suppress(Refusal):
        noted = (
            one for one in counted(found, (), key) if all(key(one.name) != key(own.name) for own in sheet.counters)
        )
        return sheet.model_copy(update={"notes": "\n".join(lines)}).with_counters(noted) if found else sheet
    return sheet


def _only_tally(system: SystemName, item: str) -> Tally | None:
    found = find(system, item, "counters") if any(map(str.isdigit, item)) else []
    return found[0].meanings[0].tally if len(found) == 1 and not found[0].doubt else None
