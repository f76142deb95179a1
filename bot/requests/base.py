"""What every request declares, and how typed options become one."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from types import ModuleType, NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Self, Union, get_args, get_origin

from pydantic import ConfigDict, Field

from bot.parsing.words import choose, unambiguous_number, yes_or_no
from bot.rules.models import Frozen
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS
from bot.rules.validation import checked
from bot.rules.words import Declared, declared

# A quick request is one short transaction. The others work on a snapshot, so that they hold up no other server.
Lane = Literal["quick", "slow", "read"]


@dataclass(frozen=True)
class Suggest:
    """Marks an option whose values come by autocomplete."""

    source: str


@dataclass(frozen=True)
class Only:
    """Marks an option that only some games take: the one named here, and those whose `System.options` list it."""

    system: SystemName | None = None


@dataclass(frozen=True)
class OneOf:
    """Marks an option whose choices are known only once the games are loaded."""

    choices: Collection[str]


@dataclass(frozen=True)
class Words:
    """Names the locale's words for an option's choices, when that is not the option's own name."""

    group: str


PER_GAME = Only()
BACKSTAGE = object()
Text = Annotated[str, Field(max_length=4000)]
Targets = Annotated[Text, Suggest("targets")]
Patient = Annotated[Text, Suggest("character")]
Own = Annotated[Text, Suggest("own")]
MaybeTargets = Annotated[Text | None, Suggest("targets")]
MaybeAnyone = Annotated[Text | None, Suggest("character")]
OwnOrGroup = Annotated[Text, Suggest("own-group")]
MaybeOwnOrGroup = Annotated[Text | None, Suggest("own-group")]
MaybeWeapon = Annotated[Text | None, Suggest("weapon")]
TypeName = Annotated[Text, Suggest("type")]
MaybeOwn = Annotated[Text | None, Suggest("own")]
# The option `secret` of a GM's command that can be played backstage.
Backstage = Annotated[bool | None, BACKSTAGE]


@dataclass(frozen=True)
class Upload:
    data: bytes


@dataclass(frozen=True)
class Option:
    name: str
    type: type
    required: bool
    choices: tuple[str, ...]
    words: str
    suggest: str | None
    # A game that takes it, or None if all do.
    only: SystemName | None
    least: float | None = None
    most: float | None = None
    # If its choices are words that the games declare, their group.
    group: str | None = None

    def read(self, value: object) -> object:
        """The option's value, from Discord's typed one or the terminal's text."""
        if not isinstance(value, str):
            return value
        field = ("option", self.name)
        if self.choices:
            return choose(self.words, self.choices, value)
        if self.type is bool:
            if (answer := yes_or_no(value)) is None:
                raise Refusal("not-yes-or-no", field=field, text=value)
            return answer
        if self.type in (int, float):
            if (number := unambiguous_number(value)) is None:
                raise Refusal("not-a-number", field=field, text=value)
            return number
        return value


def bare_type(annotation: Any) -> Any:
    """The type without `Annotated` and `| None`."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = next(part for part in get_args(annotation) if part is not NoneType)
    return annotation


def describe(name: str, annotation: Any, *, required: bool = False, marks: tuple[object, ...] = ()) -> Option:
    kind = bare_type(annotation)
    group = next((mark.group for mark in _within(annotation, marks) if isinstance(mark, Declared)), None)
    listed = next((tuple(mark.choices) for mark in marks if isinstance(mark, OneOf)), declared(group or ""))
    choices = get_args(kind) if get_origin(kind) is Literal else listed
    taker = next((system.name for system in SYSTEMS.values() if name in system.options), "")
    return Option(
        name=name,
        type=str if choices else kind,
        required=required,
        choices=choices,
        words=next((mark.group for mark in marks if isinstance(mark, Words)), name),
        suggest=next((mark.source for mark in marks if isinstance(mark, Suggest)), None),
        only=next((mark.system or taker for mark in marks if isinstance(mark, Only)), None),
        least=_bound(annotation, marks, "ge", "gt"),
        most=_bound(annotation, marks, "le"),
        group=group,
    )


def _within(annotation: Any, marks: Iterable[object]) -> Iterator[object]:
    """A field's marks, at any depth: those of an optional field sit inside the union."""
    for mark in (*marks, *get_args(annotation)):
        yield mark
        yield from _within(mark, getattr(mark, "metadata", ()))


def _bound(annotation: Any, marks: Iterable[object], *names: str) -> float | None:
    found = (getattr(mark, name) for mark in _within(annotation, marks) for name in names if hasattr(mark, name))
    return next(map(float, found), None)


class Request(Frozen):
    model_config = ConfigDict(validate_by_name=True)

    command: ClassVar[str]
    # Tells apart the requests that share a command, when one is stored to wait for the GM.
    variant: ClassVar[str] = ""
    gm_only: ClassVar[bool] = False
    # Why a player is then refused.
    gm_denial: ClassVar[str] = "gm-only"
    # The game whose own request it is.
    only: ClassVar[SystemName | None] = None
    # The page of /help that lists it, if its first word does not tell.
    help_page: ClassVar[str | None] = None
    private: ClassVar[bool] = False
    lane: ClassVar[Lane] = "quick"

    @classmethod
    def options(cls) -> Mapping[str, Option]:
        return _options(cls, tuple(SYSTEMS))

    @classmethod
    def build(cls, given: Mapping[str, object]) -> Self:
        options = cls.options()
        values = {name: options[name].read(value) for name, value in given.items() if value is not None}
        return checked(cls, values, field_word="option")


@cache
def _options(request: type[Request], games: tuple[SystemName, ...]) -> Mapping[str, Option]:
    """A request's options. `games` only keys the cache, since a new game brings choices of its own."""
    fields = {field.alias or name: field for name, field in request.model_fields.items()}
    return {
        name: describe(name, field.annotation, required=field.is_required(), marks=tuple(field.metadata))
        for name, field in fields.items()
    }


def requests_in(*modules: ModuleType) -> list[type[Request]]:
    """The requests that these modules define, and that give themselves a command."""
    return [
        request
        for module in modules
        for request in vars(module).values()
        if isinstance(request, type)
        and issubclass(request, Request)
        and request.__module__ == module.__name__
        and "command" in vars(request)
    ]
