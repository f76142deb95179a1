"""Where a weapon begins and ends among the rest of a line."""

import re

from bot.parsing.fields.gear import LONGEST_WEAPON, stems
from bot.parsing.fields.stats import is_flag
from bot.parsing.reader.draft import Arm, Entry
from bot.parsing.reader.glossary import weapon_names
from bot.parsing.reader.loose import LooseReader
from bot.parsing.reader.weapons import leading_weapon, run_together
from bot.parsing.tokens import LETTER
from bot.rules.systems import SYSTEMS

_DAMAGE = re.compile(
    rf"[0-9]+ ?[PSE](?!{LETTER}|[ :]*[0-9](?![ /]))|[0-9]*d[0-9]|(?<=/)2|(?<=\bH\+)[0-9]", re.IGNORECASE
)


def ends_weapons(loose: LooseReader, start: int, end: int, entry: Entry | None) -> bool:
    """In `Knife, Armour 9` the armour is no weapon, while `Pistol 6` is one."""
    system, head = loose.system, loose.text[start : loose.head_end(start, end)]
    if entry is None:
        return loose.is_word("figure", head)
    if loose.reader.weapon_row_at(start) or _DAMAGE.match(loose.text, start + len(head)):
        return False
    if all(is_flag(system, key) for key in entry.keys) and not entry.monitors:
        return not loose.text[entry.end : end].strip()
    gauge = any(key in SYSTEMS[system].body.GAUGES for key in entry.keys)
    return not gauge and len(head.strip()) > 1 and stems(head) not in weapon_names(system)


def weapons_end(loose: LooseReader, start: int, end: int) -> int:
    starts = loose.word_starts(start, min(end, start + LONGEST_WEAPON))
    return next((at for at in starts if ends_weapons(loose, at, end, loose.reader.entry_at(at))), end)


def stray_weapon(loose: LooseReader, start: int, end: int) -> Arm | None:
    """Away from its heading, a weapon is known by its damage, or by a name that is a weapon's and no more."""
    head = loose.head_end(start, end)
    if loose.is_word("figure", loose.text[start:head]) or loose.next_entry(start + 1, head) < head:
        return _by_name(loose, start, end)
    if not (_DAMAGE.match(loose.text, head, end) or loose.reader.weapon_row_at(start)):
        return _by_name(loose, start, end)
    named = loose.reader.name_at(start)
    if named and named[0] not in SYSTEMS[loose.system].skills and not loose.text[named[1] : head].strip(" :"):
        return None
    return leading_weapon(loose.system, loose.typed[start : weapons_end(loose, head, end)].rstrip(" |"))


def _by_name(loose: LooseReader, start: int, end: int) -> Arm | None:
    names = run_together(loose.system, loose.typed[start : loose.next_entry(start + 1, end)])
    arm = leading_weapon(loose.system, names[0]) if names and not loose.is_word("kind", names[0]) else None
    if arm:
        arm.by_name_alone = True
    return arm
