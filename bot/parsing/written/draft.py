"""All that was found on a sheet, in the order in which it was written, and none of it yet weighed."""

from dataclasses import dataclass, field
from typing import Literal

from bot.parsing.written.entries import Entry
from bot.parsing.written.remarks import Fault, Remark
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import Weapon


@dataclass
class Note:
    text: str
    # Why it may have been meant as something else.
    doubt: Fault | None = None
    # It was written as a note, so there is nothing to say of it.
    literal: bool = False


@dataclass
class Arm:
    text: str
    weapon: Weapon
    remarks: list[Remark] = field(default_factory=list)
    doubt: Fault | None = None
    # Where its skill comes from. With `default`, the rest of the sheet may give a better one.
    skill_from: Literal["text", "default", "spells"] = "text"


@dataclass
class Unreadable:
    text: str
    cause: Refusal


Item = Entry | Note | Arm | Unreadable


def doubted(text: str, cause: Refusal, kind: str = "unknown", /, **values: object) -> Note:
    return Note(text, Fault(cause, Remark(kind, text, values), mild=True))
