"""What is said of a sheet: how each thing was read, and what could not be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Remark:
    """`kind` names the sentence `remark-<kind>`, and `text` is what was typed."""

    kind: str
    text: str
    values: Mapping[str, object] = field(default_factory=dict)
    # Whose sheet it is about, in a file of several.
    owner: str = ""


@dataclass(frozen=True, slots=True)
class Fault:
    cause: Refusal
    # How it is read once accepted. None if only its writer can mend it.
    suggestion: Remark | None = None
    # In a pasted block, which holds all sorts, such a suggestion is taken without asking.
    mild: bool = False


class SheetFaults(Refusal):
    """Every fault of a sheet. As a plain refusal, it is the first of them."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults[0].cause.reason, **faults[0].cause.values)
        self.faults = tuple(faults)

    @property
    def acceptable(self) -> bool:
        return all(fault.suggestion for fault in self.faults)
