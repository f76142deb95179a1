"""Reading a whole sheet, and checking it against its game. `reader` has the steps."""

from collections.abc import Container

from bot.parsing.fields.lexicon import Section, lexicon
from bot.parsing.reader.builder import SheetBuilder
from bot.parsing.reader.finder import Finder
from bot.parsing.reader.findings import Finding, Meaning
from bot.parsing.reader.layouts import laid_out
from bot.parsing.reader.lexing import tokens_of
from bot.parsing.reader.places import Place
from bot.parsing.reader.questions import Answers
from bot.parsing.reader.results import ReadSheet, Remark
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
    return Finder(place).read(laid_out(words, tokens_of(words, text))) if text else []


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
    boxes, answers = dict(zip(BOXES, (stats or "", skills or "", weapons or ""), strict=True)), answers or Answers()
    check_length(*boxes.values())
    findings = [one for under, text in boxes.items() for one in find(system, text, under, base, signed=signed)]
    if stats and not findings:
        raise Refusal("bad-stats", text=stats, system=system)
    read = SheetBuilder(system, answers, base).sheet(findings)
    if base and read.changes and not signed:
        read.stats |= shifted(SYSTEMS[system].new_body(base), read.changes)
    whole = not signed and (stats is not None or base)
    answers.settle(complete(system, read, base) if whole else _naturals_too_high(read, base))
    return read


def parse_sheet(system: SystemName, text: str, *, signed: bool = False) -> ReadSheet:
    """For a program that has nobody to ask: what would be asked about is refused, but for the notes of a block."""
    check_length(text)
    read = SheetBuilder(system, answers := Answers()).sheet(find(system, text, signed=signed))
    found = read.stats or read.skills or read.weapons or read.changes or read.counters
    suggestions = (question.choices[0] for question in answers.asked.values())
    only_notes = all(isinstance(one, Meaning) and one.only_a_note for one in suggestions)
    answers.confirmed = bool(found) and only_notes and "\n" in text.strip()
    answers.settle()
    if not found:
        raise Refusal("bad-stats", text=text, system=system)
    return read


def complete(system: SystemName, read: ReadSheet, base: Equipped | None, given: Container[str] = ()) -> list[Refusal]:
    """Sets the flags that a new sheet's skills imply, unless they are `given`, and warns of each untrained weapon.

    Returns the stats that are missing or out of bounds. Each is stood in for, so that the next one shows.
    """
    rules, faults, sheet = SYSTEMS[system], list[Refusal](), None
    stats = {**dict(base or ()), **{stat: one for stat, one in read.stats.items() if stat not in rules.body.GAUGES}}
    while sheet is None:
        try:
            sheet = new_sheet(rules, stats, read.skills, read.weapons)
        except Refusal as cause:
            faults.append(cause)
            match cause.values.get("field"):
                case (_, str(stat)) if stats.get(stat) != 1:
                    stats[stat] = 1
                case _:
                    return faults
    for skill, flag in SYNTAX[system].implies.items():
        if sheet.skill(skill) and not (base or flag in read.stats or flag in given):
            read.stats[flag] = True
            read.remarks += (Remark("implied", "", {"field": ("stat", skill), "stat": flag}),)
    lacking = ((weapon.name, SYNTAX[system].untrained(weapon, sheet)) for weapon in read.weapons)
    read.remarks += tuple(Remark("untrained", name, {"stat": skill}) for name, skill in lacking if skill)
    return faults + _naturals_too_high(read, base)


def _naturals_too_high(read: ReadSheet, base: Equipped | None) -> list[Refusal]:
    """A stored natural value gives way to an attribute that falls below it. One that has just been typed must not."""
    stored = dict(base or ())
    return [
        Refusal("natural-too-high", field=("stat", name), limit=current)
        for name, value in read.stats.items()
        if name.startswith("natural_") and value != stored.get(name)
        if value > (current := (stored | read.stats).get(name.removeprefix("natural_"), value))
    ]
