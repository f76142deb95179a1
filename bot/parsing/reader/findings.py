"""What was found on a sheet, in the order in which it was written, and none of it yet weighed against the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.parsing.fields.lexicon import Section
from bot.parsing.reader.results import Remark, Value
from bot.parsing.reader.tokens import Run
from bot.parsing.syntax import Arm
from bot.rules.refusal import Refusal
from bot.rules.sheets.counting import Tally
from bot.rules.sheets.gear import SavedRoll, Skill


class Boost(NamedTuple):
    """What an amp adds: to the `bonus` or the `rerolls` of a skill, or with no skill to a stat."""

    skill: str | None
    field: str
    amount: int


@dataclass(frozen=True)
class Meaning:
    """What some words add to a sheet."""

    stats: Mapping[str, Value] = field(default_factory=dict)
    # It has only the fields that were typed set.
    skill: Skill | None = None
    # By stat, a figure that was typed with its sign, where that is a change.
    changes: Mapping[str, int | float] = field(default_factory=dict)
    # The monitors' sizes, which only count where the attributes would give others.
    sizes: Mapping[str, int] = field(default_factory=dict)
    arm: Arm | None = None
    boosts: tuple[Boost, ...] = ()
    roll: SavedRoll | None = None
    note: str = ""
    tally: Tally | None = None

    @property
    def only_a_note(self) -> bool:
        return self == Meaning(note=self.note)

    @property
    def rated(self) -> tuple[str, Value] | None:
        """The skill, the counter or the first stat that it gives a value, and that value."""
        if self.skill:
            return self.skill.name, self.skill.rating
        if self.tally and not self.tally.signed:
            return self.tally.name, self.tally.amount
        return next(iter({**self.stats, **self.sizes, **self.changes}.items()), None)


@dataclass
class Finding:
    text: str
    # The first is what it means or, if it is in doubt, what is suggested.
    meanings: list[Meaning]
    # Why it has to be asked about.
    doubt: Refusal | None = None
    # Found among other words or under a heading, it gives way to a value that is plainly written.
    weak: bool = False
    # The key of the name that it was typed under, and how that was read if not literally.
    name: str = ""
    remarks: list[Remark] = field(default_factory=list)
    # A weapon that it may be instead, as `Pistol 6` may.
    or_weapon: Arm | None = None
    # Where it stands: its words, its heading, and the kind of separator before it, which is none within an entry.
    tokens: Run = field(default_factory=Run)
    section: Section = "attributes"
    after: str = ""

    @property
    def meaning(self) -> Meaning:
        return self.meanings[0]

    @property
    def value(self) -> float:
        return rated[1] if (rated := self.meaning.rated) else 0

    @property
    def line(self) -> int:
        return self.tokens[0].line if self.tokens else 0

    def doubted(self, why: Refusal | None = None, *, likely: bool = True) -> "Finding":
        """It is asked about, and keeping it as a note is one of the answers: the first, unless it is `likely`."""
        self.doubt, note = self.doubt or why or unsure(self.text), Meaning(note=self.text)
        others = [one for one in self.meanings if one != note]
        self.meanings = [*others, note] if likely and self.meaning != note else [note, *others]
        return self

    def offers(self, meaning: Meaning, *, likely: bool = True) -> "Finding":
        """It is asked about, with one more answer."""
        self.doubted().meanings.insert(not likely, meaning)
        return self

    def make_a_note(self, text: str) -> None:
        self.meanings, self.doubt, self.remarks = [Meaning(note=text)], None, []


def finding(tokens: Run, *meanings: Meaning, **fields: Any) -> Finding:
    """With no meaning, it is a note."""
    return Finding(tokens.text, [*meanings] or [Meaning(note=tokens.text)], tokens=tokens, **fields)


def unsure(text: str) -> Refusal:
    return Refusal("unsure", text=text)
