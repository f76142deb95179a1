"""Reading a whole sheet, and checking it against its game."""

from collections.abc import Container
from dataclasses import replace

from bot.parsing.fields.lexicon import Section, lexicon
from bot.parsing.reader.builder import SheetBuilder
from bot.parsing.reader.finder import Finder
from bot.parsing.reader.findings import Finding
from bot.parsing.reader.layouts import laid_out
from bot.parsing.reader.lexing import tokens_of
from bot.parsing.reader.questions import Answers
from bot.parsing.reader.results import ReadSheet, Remark
from bot.parsing.reader.sections import Place, with_headings
from bot.parsing.syntax import SYNTAX
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.editing import new_sheet, shifted
from bot.rules.sheets.gear import Equipped
from bot.rules.systems import SYSTEMS

# Room for the longest sheet that can be printed.
MAX_SHEET = 20_000
MAX_LINES = 300
# Those of a form, each read as if it stood under that heading.
BOXES: tuple[Section, ...] = ("attributes", "skills", "weapons")


def find(
    system: SystemName, text: str, under: Section = "attributes", base: Equipped | None = None, *, signed: bool = False
) -> list[Finding]:
    """All that the text holds. `under` is its heading, for lack of any other."""
    words = lexicon(system)
    own = {words.key(skill.name): skill for skill in (base.skills if base else ())}
    counters = words.counters | {words.key(one.name): one.name for one in (base.counters if base else ())}
    place = Place(words, under, under, base, own, counters, signed)
    return Finder(place).read(with_headings(words, laid_out(words, tokens_of(words, text)))) if text else []


def check_length(*texts: str) -> None:
    if sum(map(len, texts)) > MAX_SHEET or sum(text.strip().count("\n") for text in texts) >= MAX_LINES:
        raise Refusal("sheet-too-long", limit=MAX_SHEET, lines=MAX_LINES)


def read_sheet(
    system: SystemName,
    stats: str | None,
    weapons: str | None = None,
    *,
    skills: str | None = None,
    base: Equipped | None = None,
    signed: bool = False,
    answers: Answers | None = None,
) -> ReadSheet:
    """`base` is the sheet that it changes, as `Stealth +1` does. With `signed`, the caller applies `changes`."""
    boxes = dict(zip(BOXES, (stats or "", skills or "", weapons or ""), strict=True))
    check_length(*boxes.values())
    findings = [one for under, text in boxes.items() for one in find(system, text, under, base, signed=signed)]
    if stats and not findings:
        raise Refusal("bad-stats", text=stats, system=system)
    answers = answers or Answers()
    read = SheetBuilder(lexicon(system), answers, base).sheet(findings)
    if base and read.changes and not signed:
        read.stats |= shifted(SYSTEMS[system].new_body(base), read.changes)
    if not signed and (stats is not None or base):
        read, faults = completed(system, read, base)
    else:
        faults = _naturals_too_high(read, base)
    answers.settle(faults)
    return read


def completed(
    system: SystemName, read: ReadSheet, base: Equipped | None, given: Container[str] = ()
) -> tuple[ReadSheet, list[Refusal]]:
    """With the flags that a new sheet's skills imply, unless they are `given`, and a warning of each weapon that would
    attack untrained. The faults are the stats that are missing or out of bounds."""
    sheet, faults = _checked(system, read, base)
    if sheet is None:
        return read, faults
    faults += _naturals_too_high(read, base)
    implied = {flag: skill for skill, flag in reversed([*SYNTAX[system].implies.items()]) if sheet.skill(skill)}
    implied = {flag: skill for flag, skill in implied.items() if not (base or flag in read.stats or flag in given)}
    remarks = [Remark("implied", "", {"field": ("stat", skill), "stat": flag}) for flag, skill in implied.items()]
    for weapon in read.weapons:
        if skill := SYNTAX[system].untrained(weapon, sheet):
            remarks.append(Remark("untrained", weapon.name, {"stat": skill}))
    return replace(read, stats=read.stats | dict.fromkeys(implied, True), remarks=(*read.remarks, *remarks)), faults


def _naturals_too_high(read: ReadSheet, base: Equipped | None) -> list[Refusal]:
    """A stored natural value gives way to an attribute that falls below it. One that has just been typed must not."""
    stored = dict(base or ())
    stats = stored | read.stats
    return [
        Refusal("natural-too-high", field=("stat", name), limit=current)
        for name, value in read.stats.items()
        if name.startswith("natural_") and value != stored.get(name)
        if value > (current := stats.get(name.removeprefix("natural_"), value))
    ]


def _checked(system: SystemName, read: ReadSheet, base: Equipped | None) -> tuple[Equipped | None, list[Refusal]]:
    """Each stat at fault is stood in for, so that the next one shows."""
    rules, faults = SYSTEMS[system], list[Refusal]()
    stats = {**dict(base or ()), **{stat: one for stat, one in read.stats.items() if stat not in rules.body.GAUGES}}
    while True:
        try:
            return new_sheet(rules, stats, read.skills, read.weapons), faults
        except Refusal as cause:
            faults.append(cause)
            match cause.values.get("field"):
                case (_, str(stat)) if stats.get(stat) != 1:
                    stats[stat] = 1
                case _:
                    return None, faults
