"""Making one sheet of all that was found, with a question for whatever is in doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.parsing.fields.lexicon import Lexicon
from bot.parsing.names import printable
from bot.parsing.reader.conflicts import settle_conflicts
from bot.parsing.reader.findings import Boost, Finding, Meaning
from bot.parsing.reader.questions import Answers
from bot.parsing.reader.results import ReadSheet, Remark, Value
from bot.parsing.syntax import Arm
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets.counting import counted
from bot.rules.sheets.gear import (
    MAX_NOTES,
    MAX_REROLLS,
    MAX_SAVED_ROLLS,
    MAX_WEAPONS,
    Equipped,
    SavedRoll,
    Skill,
    Weapon,
)

# Several amps add no more than this together, though a single one may.
MOST_AMP_DICE = 3
_SEPARATORS = {"comma": ", ", "stop": ". ", "dash": " - ", "cell": " | ", "slash": " / ", "heading": " ", "": " "}


class SheetBuilder:
    """`base` is the sheet that it changes, and `owner` whose it is, in a file of several."""

    def __init__(self, lexicon: Lexicon, answers: Answers, base: Equipped | None = None, owner: str = "") -> None:
        self.lexicon, self.answers, self.base, self.owner = lexicon, answers, base, owner
        self.stats, self.skills, self.remarks = dict[str, Value](), dict[str, Skill](), list[Remark]()

    def sheet(self, findings: list[Finding]) -> ReadSheet:
        settle_conflicts(self.lexicon, findings, self.base)
        chosen = [(finding, self._choose(finding)) for finding in findings]
        # An answer that was picked overrules what it was weighed against.
        meanings = [meaning for finding, meaning in sorted(chosen, key=lambda pair: pair[1] is not pair[0].meaning)]
        for meaning in meanings:
            self._rate(meaning)
        self._size([size for meaning in meanings for size in meaning.sizes.items()])
        self._boost([boost for meaning in meanings for boost in meaning.boosts])
        arms = {fold(one.arm.weapon.name): one.arm for one in meanings if one.arm}
        trained = [one.name for one in (*self.skills.values(), *(self.base.trained if self.base else ())) if one.rating]
        weapons = tuple(self._wield(arm, trained) for arm in [*arms.values()][: MAX_WEAPONS + 1])
        changes = {stat: change for meaning in meanings for stat, change in meaning.changes.items()}
        notes, rolls, skills = self._fitted(list(_notes(chosen))), self._rolls(meanings), self._plain_skills()
        tallies = (one.tally for one in meanings if one.tally)
        counters = counted(tallies, self.base.counters if self.base else (), self.lexicon.key)
        return ReadSheet(self.stats, skills, weapons, notes, rolls, changes, tuple(self.remarks), counters)

    def _choose(self, finding: Finding) -> Meaning:
        if finding.doubt:
            return self.answers.ask(finding.text, finding.doubt, finding.meanings, self.owner)
        self.remarks += finding.remarks
        return finding.meaning

    def _rate(self, meaning: Meaning) -> None:
        self.stats |= meaning.stats
        if skill := meaning.skill:
            former = self.skills.get(fold(skill.name), skill)
            self.skills[fold(skill.name)] = former.model_copy(update=skill.model_dump(exclude_unset=True))

    def _size(self, sizes: list[tuple[str, int]]) -> None:
        """A size that the attribute gives anyway is left to follow it."""
        stats = {**dict(self.base or ()), **self.stats}
        for stat, size in sizes:
            if size != self.lexicon.syntax.monitor_sizes[stat](stats) or stats.get(stat):
                self.stats[stat] = size

    def _boost(self, boosts: Sequence[Boost]) -> None:
        """What was typed for the skill or the stat itself already counts its amps."""
        amounts: dict[tuple[str | None, str], list[int]] = {}
        for boost in boosts:
            amounts.setdefault((boost.skill, boost.field), []).append(boost.amount)
        for (name, what), added in amounts.items():
            if name is None:
                self.stats.setdefault(what, what in self.lexicon.flags or sum(added))
                continue
            stored = self.base.skill(name) if self.base else None
            skill = self.skills.get(name) or (stored and Skill(name=name, rating=stored.rating))
            most = MAX_REROLLS if what == "rerolls" else min(99, max(MOST_AMP_DICE, *added))
            if not skill:
                self.remarks.append(Remark("amp-unused", "", {"stat": name}))
            elif what not in skill.model_fields_set:
                self.skills[name] = skill.model_copy(update={what: min(most, sum(added))})

    def _wield(self, arm: Arm, trained: list[str]) -> Weapon:
        """With the skill that the sheet has for it. Several that could do are a question."""
        weapons = [arm.weapon] if arm.skill_given else self.lexicon.syntax.wielders(arm, trained)
        if len(weapons) == 1:
            return weapons[0]
        choices = [Meaning(arm=replace(arm, weapon=weapon)) for weapon in weapons]
        cause = Refusal("which-skill", text=arm.weapon.name)
        return weapons[choices.index(self.answers.ask(arm.weapon.name, cause, choices, self.owner))]

    def _plain_skills(self) -> tuple[Skill, ...]:
        """A skill whose rating is a stat of the sheet, and of which nothing more is said, is given as that stat."""
        for name in self.lexicon.rules.sheet.RATED_BY_STAT:
            if (skill := self.skills.get(name)) and skill.model_fields_set == {"name", "rating"}:
                self.stats[name] = self.skills.pop(name).rating
        return tuple(self.skills.values())

    def _rolls(self, meanings: list[Meaning]) -> tuple[SavedRoll, ...]:
        """As many as there is room for. The others are still among the notes."""
        stored = {fold(one.label) for one in self.base.rolls} if self.base else set()
        new = {fold(one.roll.label): one.roll for one in meanings if one.roll and fold(one.roll.label) not in stored}
        return tuple(new.values())[: max(0, MAX_SAVED_ROLLS - len(stored))]

    def _fitted(self, notes: list[str]) -> tuple[str, ...]:
        former = self.base.notes if self.base else ""
        kept, room, known = [], MAX_NOTES + 1 - (len(former) + 1 if former else 0), set(former.split("\n"))
        for note in dict.fromkeys(filter(None, map(printable, notes))):
            if note not in known and len(note) < room:
                kept.append(note)
                room -= len(note) + 1
            elif note not in known:
                self.remarks.append(Remark("no-room", note, {"limit": MAX_NOTES}))
        return tuple(kept)


def _notes(chosen: list[tuple[Finding, Meaning]]) -> Iterator[str]:
    """What was written together stays on one line. A heading is only kept if a note stands under it."""
    line, heading, joins, adjacent = list[str](), None, False, False
    for finding, meaning in chosen:
        if finding.name == "heading":
            heading, joins = finding, False
        elif not meaning.note:
            joins = joins and finding.after in _SEPARATORS and heading is None and finding.section != "attributes"
        else:
            separator = _SEPARATORS.get(finding.after)
            if heading and heading.section == finding.section:
                yield "".join(line)
                line, joins, separator = [heading.text], heading.line == finding.line, " "
            if not (separator and ((joins and finding.plain) or (adjacent and not finding.after))):
                yield "".join(line)
                line, separator = [], ""
            line += (separator, meaning.note)
            heading, joins = None, finding.plain
        adjacent = meaning == Meaning(note=finding.text)
    yield "".join(line)
