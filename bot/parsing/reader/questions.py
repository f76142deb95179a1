"""What the reader asks, and the answers that it has been given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self, TypeVar
from zlib import crc32

from bot.parsing.reader.findings import Meaning
from bot.parsing.reader.results import Remark
from bot.rules.refusal import Refusal

C = TypeVar("C", bound=Meaning | Remark)


class Question(NamedTuple):
    # It stays the same when another question is answered otherwise, and fits in a menu's id.
    key: int
    text: str
    cause: Refusal
    # The first is the suggestion.
    choices: tuple[Meaning | Remark, ...]
    picked: int
    # Whose sheet it is about, in a file of several.
    owner: str = ""


@dataclass
class Answers:
    """`picks` holds, by a question's key, the choice that replaces its suggestion."""

    picks: Mapping[int, int] = field(default_factory=dict)
    confirmed: bool = False
    asked: dict[int, Question] = field(default_factory=dict)

    def ask(self, text: str, cause: Refusal, choices: Sequence[C], owner: str = "") -> C:
        """Records the question, and returns its answer so far."""
        key = crc32(f"{owner}\n{text}\n{cause.reason}".encode(errors="replace"))
        picked = min(self.picks.get(key, 0), len(choices) - 1)
        self.asked[key] = Question(key, text, cause, tuple(choices), picked, owner)
        return choices[picked]

    def settle(self, faults: Sequence[Refusal] = ()) -> None:
        """Nothing is made of a sheet that has a fault, or whose questions wait for their answers."""
        if faults or (self.asked and not self.confirmed):
            raise Unsettled(faults, list(self.asked.values()))


class Unsettled(Refusal):
    """A sheet's faults, which only its writer can mend, and its questions. As a plain refusal, the first of them."""

    def __init__(self, faults: Sequence[Refusal], questions: Sequence[Question] = ()) -> None:
        first = faults[0] if faults else questions[0].cause
        super().__init__(first.reason, **first.values)
        self.faults, self.questions = tuple(faults), tuple(questions)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """A file is read in another process."""
        return type(self), (self.faults, self.questions)
