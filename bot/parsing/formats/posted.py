"""A sheet that comes with its character's name, and sorting one that was posted into the boxes of the form."""

from typing import NamedTuple

from bot.parsing.fields.lexicon import Section, lexicon
from bot.parsing.reader.findings import Finding
from bot.parsing.reader.lexing import cleaned, key_of, text_of, tokens_of
from bot.parsing.reader.questions import Answers
from bot.parsing.reader.reading import check_length, find
from bot.parsing.reader.weighing import Weighing
from bot.rules.limits import MAX_NAME
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS


class Posted(NamedTuple):
    name: str
    attributes: str
    skills: str = ""
    weapons: str = ""
    # One a line.
    notes: str = ""


def is_title(system: SystemName, line: str) -> bool:
    """Whether a line may be a name. `Razor` and `Medic 2` may, and neither a heading nor a row of stats."""
    words, found = lexicon(system), find(system, line)
    key = key_of(tokens_of(words, line))
    rated = [one for one in found if one.meanings[0].rated]
    if len(rated) > 1 or any(one.name in words.literal and one.tokens[-1].has_figure for one in rated):
        return False
    stats = " " in key and words.consists_of(key, words.literal, words.initials)
    return bool(found) and not stats and found[0].name != "heading" and key not in words.headings


def named_findings(system: SystemName, text: str) -> tuple[str, list[Finding]]:
    """The name is what follows `Name:`, or else the words that the text opens with. It is none of the findings."""
    first, _, rest = cleaned(text).strip().partition("\n")
    titled = bool(rest) and is_title(system, first)
    tokens = tokens_of(lexicon(system), first) if titled else []
    end = next((at for at, one in enumerate(tokens) if one.kind in ("comma", "dash", "cell", "bracket", "colon")), None)
    title = [token for token in tokens[:end] if token.kind != "symbol" or token.text.isascii()]
    found = find(system, f"{text_of(tokens[end:]) if end else ''}\n{rest}" if title else text)
    if at := next((at + 1 for at, one in enumerate(found) if one.section == "name" and one.name != "heading"), 0):
        return found.pop(at - 1).text, found
    if not title and [one.section for one in found[:2]] == ["trait"] * 2:
        return found[1].text, found
    if not title and found and found[0].meanings[0].note == found[0].text and found[0].name != "heading":
        return found.pop(0).text.strip(" :"), found
    return text_of(title), found


def _box(finding: Finding) -> Section:
    meaning = finding.meanings[0]
    if meaning.arm or (finding.doubt and finding.section == "weapons"):
        return "weapons"
    return "skills" if meaning.skill else "attributes" if meaning.rated or meaning.tally or finding.doubt else "prose"


def split_posted(system: SystemName, text: str) -> Posted:
    """If the boxes would not give what the whole text does, as when a heading matters, it stays whole in the first."""
    check_length(text)
    name, findings = named_findings(system, text)
    words = lexicon(system)
    if len(name) > MAX_NAME or words.key(name) in words.group("kind"):
        name, findings = "", find(system, text)
    boxes: dict[Section, str] = {
        box: ", ".join(one.text for one in findings if _box(one) == box) for box in ("attributes", "skills", "weapons")
    }
    typed = {one.text for one in findings if _box(one) != "prose"}
    whole = Weighing(words, Answers()).sheet(findings)
    parted = Weighing(words, Answers()).sheet([one for box, held in boxes.items() for one in find(system, held, box)])
    same = (whole.stats, set(whole.skills), whole.weapons, whole.counters, whole.rolls) == (
        parted.stats,
        set(parted.skills),
        parted.weapons,
        parted.counters,
        (),
    )
    if not same or not SYSTEMS[system].required_stats:
        return Posted(name, text.strip().partition("\n")[2] if name and text.strip().startswith(f"{name}\n") else text)
    notes = "\n".join(note for note in whole.notes if note not in typed)
    return Posted(name, boxes["attributes"], boxes["skills"], boxes["weapons"], notes)
