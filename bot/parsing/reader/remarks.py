"""What is said of how a sheet was read."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Remark:
    """`kind` names the sentence `remark-<kind>`, and `text` is what was typed."""

    kind: str
    text: str
    values: Mapping[str, object] = field(default_factory=dict)
    # Whose sheet it is about, in a file of several.
    owner: str = ""
