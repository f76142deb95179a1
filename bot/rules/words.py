"""The words that each game declares for itself. Shared code stores and shows them, and never tests for one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

# By group, the words of every game, in the order of their declaration.
_DECLARED: dict[str, dict[str, None]] = {}


def declare(groups: Mapping[str, Iterable[str]]) -> None:
    """Adds words to groups. A `System` does so for its `choices`, so call this only to use a word before that."""
    for group, words in groups.items():
        _DECLARED.setdefault(group, {}).update(dict.fromkeys(words))


def declared(group: str) -> tuple[str, ...]:
    return tuple(_DECLARED.get(group, ()))


@dataclass(frozen=True)
class Declared:
    """Marks a field that holds a word of this group, from any game."""

    group: str

    def __get_pydantic_core_schema__(self, source: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._known, handler(source))

    def _known(self, word: str) -> str:
        if word not in _DECLARED.get(self.group, ()):
            raise ValueError(f"it must be one of {', '.join(declared(self.group))}")
        return word


Attribute = Annotated[str, Declared("attribute")]
DamageKind = Annotated[str, Declared("kind")]
ElementName = Annotated[str, Declared("element")]
Location = Annotated[str, Declared("location")]
Monitor = Annotated[str, Declared("monitor")]
# The kind of damage that every game has, and that is meant when none is named.
PLAIN_DAMAGE = "physical"
