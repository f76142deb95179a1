"""Making one sheet of all that was found, with a question for whatever is in doubt."""

from collections.abc import Iterable
from dataclasses import replace

from bot.parsing.fields.lexicon import lexicon
from bot.parsing.names import printable
from bot.parsing.reader.conflicts import settle_conflicts
from bot.parsing.reader.findings import Finding, Meaning
from bot.parsing.reader.questions import Answers
from bot.parsing.reader.results import ReadSheet, Remark, Value
from bot.parsing.syntax import Arm
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.counting import counted
from bot.rules.sheets.gear import MAX_NOTES, MAX_REROLLS, MAX_SAVED_ROLLS, MAX_WEAPONS, Equipped, Skill, Weapon

# Several amps add no more than this together, though a single one may.
MOST_AMP_DICE = 3
_SEPARATORS = {"comma": ", ", "stop": ". ", "dash": " - ", "cell": " | ", "slash": " / ", "": " "}


class SheetBuilder:
    """`base` is the sheet that it changes, and `owner` whose it is, in a file of several."""

    def __init__(self, system: SystemName, answers: Answers, base: Equipped | None = None, owner: str = "") -> None:
        self.lexicon, self.answers, self.base, self.owner = lexicon(system), answers, base, owner
        self.stats, self.skills, self.remarks = dict[str, Value](), dict[str, Skill](), list[Remark]()

    def sheet(self, findings: list[Finding]) -> ReadSheet:
        settle_conflicts(self.lexicon, findings, base := self.base)
        chosen = [(finding, self._choose(finding)) for finding in findings]
        # An answer that was picked overrules what it was weighed against.
        meanings = [meaning for finding, meaning in sorted(chosen, key=lambda pair: pair[1] is not pair[0].meaning)]
        self._rate(meanings)
        self._boost(meanings)
        arms = {fold(one.arm.weapon.name): one.arm for one in meanings if one.arm}
        trained = [one.name for one in (*self.skills.values(), *(base.trained if base else ())) if one.rating]
        weapons = tuple(self._wield(arm, trained) for arm in [*arms.values()][: MAX_WEAPONS + 1])
        # As many rolls as there is room for. The others are still among the notes.
        stored = {fold(one.label) for one in base.rolls} if base else set()
        new = {fold(one.roll.label): one.roll for one in meanings if one.roll and fold(one.roll.label) not in stored}
        rolls, notes = tuple(new.values())[: max(0, MAX_SAVED_ROLLS - len(stored))], self._fitted(_notes(chosen))
        changes = {stat: change for meaning in meanings for stat, change in meaning.changes.items()}
        tallies = (one.tally for one in meanings if one.tally)
        counters = counted(tallies, base.counters if base else (), self.lexicon.key)
        return ReadSheet(self.stats, self._plain_skills(), weapons, notes, rolls, changes, (*self.remarks,), counters)

    def _choose(self, finding: Finding) -> Meaning:
        if finding.doubt:
            return self.answers.ask(finding.text, finding.doubt, finding.meanings, self.owner)
        self.remarks += finding.remarks
        return finding.meaning

    def _rate(self, meanings: list[Meaning]) -> None:
        """A monitor's size that the attribute gives anyway is left to follow it."""
        self.stats |= (rated for one in meanings for rated in one.stats.items())
        for skill in (one.skill for one in meanings if one.skill):
            former = self.skills.get(fold(skill.name), skill)
            self.skills[fold(skill.name)] = former.model_copy(update=skill.model_dump(exclude_unset=True))
        stats, usual = {**dict(self.base or ()), **self.stats}, self.lexicon.syntax.monitor_sizes
        sizes = (size for one in meanings for size in one.sizes.items())
        self.stats |= {stat: size for stat, size in sizes if size != usual[stat](stats) or stats.get(stat)}

    def _boost(self, meanings: list[Meaning]) -> None:
        """What was typed for the skill or the stat itself already counts its amps."""
        amounts: dict[tuple[str | None, str], list[int]] = {}
        for boost in (boost for one in meanings for boost in one.boosts):
            amounts.setdefault((boost.skill, boost.field), []).append(boost.amount)
        for (name, what), added in amounts.items():
            stored = self.base.skill(name) if self.base and name else None
            most = MAX_REROLLS if what == "rerolls" else min(99, max(MOST_AMP_DICE, *added))
            if name is None:
                self.stats.setdefault(what, what in self.lexicon.flags or sum(added))
            elif not (skill := self.skills.get(name) or (stored and Skill(name=name, rating=stored.rating))):
                self.remarks.append(Remark("amp-unused", "", {"stat": name}))
            elif what not in skill.model_fields_set:
                self.skills[name] = skill.model_copy(update={what: min(most, sum(added))})

    def _wield(self, arm: Arm, trained: list[str]) -> Weapon:
        """With the skill that the sheet has for it. Several that could do are a question."""
        weapons, name = [arm.weapon] if arm.skill_given else self.lexicon.syntax.wielders(arm, trained), arm.weapon.name
        choices = [Meaning(arm=replace(arm, weapon=weapon)) for weapon in weapons]
        chosen = self.answers.ask(name, Refusal("which-skill", text=name), choices, self.owner) if choices[1:] else None
        return weapons[choices.index(chosen) if chosen else 0]

    def _plain_skills(self) -> tuple[Skill, ...]:
        """A skill whose rating is a stat of the sheet, and of which nothing more is said, is given as that stat."""
        for name in self.lexicon.rules.sheet.RATED_BY_STAT:
            if (skill := self.skills.get(name)) and skill.model_fields_set == {"name", "rating"}:
                self.stats[name] = self.skills.pop(name).rating
        return tuple(self.skills.values())

    def _fitted(self, notes: Iterable[str]) -> tuple[str, ...]:
        former = self.base.notes if self.base else ""
        kept, room, known = [], MAX_NOTES + 1 - (len(former) + 1 if former else 0), {"", *former.split("\n")}
        for note in (one for one in dict.fromkeys(map(printable, notes)) if one not in known):
            if len(note) < room:
                kept.append(note)
                room -= len(note) + 1
            else:
                self.remarks.append(Remark("no-room", note, {"limit": MAX_NOTES}))
        return tuple(kept)


def _notes(chosen: list[tuple[Finding, Meaning]]) -> list[str]:
    """What was written together stays on one line, unless it was asked about. A heading needs a note under it."""
    lines, heading, last = [""], None, None
    for finding, meaning in chosen:
        if finding.name == "heading":
            heading = finding
        elif meaning.note:
            if heading and heading.section == finding.section:
                lines.append((last := heading).text)
            separator = " " if last is heading else _SEPARATORS.get(finding.after)
            beside = last and (last.line, last.section) == (finding.line, finding.section) and separator
            if last and beside and (not finding.after or not (finding.doubt or last.doubt)):
                lines[-1] += f"{separator}{meaning.note}"
            else:
                lines.append(meaning.note)
            heading, last = None, finding
    return lines
