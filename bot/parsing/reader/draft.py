"""All that was found on a sheet, in the order in which it was written, and none of it yet weighed."""

from dataclasses import dataclass, field
from typing import Literal

from bot.parsing.fields.stats import Value
from bot.parsing.reader.remarks import Fault, Remark
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import Skill, Weapon


@dataclass
class Note:
    text: str
    # Why it may have been meant as something else.
    doubt: Fault | None = None
    # It was written as a note, so there is nothing to say of it.
    literal: bool = False


@dataclass
class Entry:
    text: str = ""
    end: int = 0
    stats: dict[str, Value] = field(default_factory=dict)
    skills: list[Skill] = field(default_factory=list)
    monitors: dict[str, int] = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)
    # It is only taken once this is accepted.
    doubt: Fault | None = None
    # Found among other words, or under another name: it gives way to a plain value, and is then a note.
    weak: bool = False
    # It says more than was read, so it is a note too.
    says_more: bool = False
    # What it is instead when it gives way, if not a note of its own.
    otherwise: "Entry | Note | None" = None
    # The words just before it, which it then joins.
    after: Note | None = None

    @property
    def keys(self) -> list[str]:
        return [*self.stats, *(skill.name for skill in self.skills)]

    @property
    def value(self) -> Value:
        """Of an entry with one key."""
        return self.skills[0].rating if self.skills else next(iter(self.stats.values()))


@dataclass
class Arm:
    text: str
    weapon: Weapon
    remarks: list[Remark] = field(default_factory=list)
    doubt: Fault | None = None
    # Where its skill comes from. With `default`, the rest of the sheet may give a better one.
    skill_from: Literal["text", "default", "spells"] = "text"
    # Under no heading and with no damage, so it may be the sheet's title.
    by_name_alone: bool = False


@dataclass
class Unreadable:
    text: str
    cause: Refusal


Item = Entry | Note | Arm | Unreadable


def doubted(text: str, cause: Refusal, kind: str = "unknown", /, **values: object) -> Note:
    return Note(text, Fault(cause, Remark(kind, text, values), mild=True))
