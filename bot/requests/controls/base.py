"""What every control declares, and where its fields travel in a button's id."""

from typing import Annotated, ClassVar, Literal

from pydantic import ConfigDict, Field

from bot.requests.base import Request

# Where each field travels in a `Press`.
Entry = Annotated[int, Field(validation_alias="entry")]
Subject = Annotated[int, Field(validation_alias="character")]
Index = Annotated[int, Field(validation_alias="index")]
Values = Annotated[tuple[str, ...], Field(validation_alias="values")]


class Control(Request):
    # Each is built when it is first shown: building them all would slow every start.
    model_config = ConfigDict(extra="ignore", defer_build=True)

    # The refusal for a player who presses it in another's place.
    denial: ClassVar[str] = "not-yours"
    # Whether it asks for all that a card left out.
    detailed: ClassVar[bool] = False
    # Whether it is spent once its journal entry has been answered or undone.
    one_shot: ClassVar[bool] = False
    # The part of its id that changes as the menus of its card are picked, if any does.
    follows_card: ClassVar[Literal["entry", "index"] | None] = None
    # The option that a game must take for this control to mean anything there.
    needs: ClassVar[str | None] = None

    table: int

    def tables(self, here: int) -> tuple[int, ...]:
        """The table ids that the control may carry, to work at the table `here`."""
        return (here,)


class MenuControl(Control):
    picked: Values = ()

    @property
    def choice(self) -> str:
        """The value picked in a menu that takes only one."""
        return next(iter(self.picked), "")


class Sequel(Control):
    """Does what a journal entry left for later."""

    one_shot = True
    gm_only = True

    source: Entry


class CloserLook(Control):
    private = True
    lane = "read"
    detailed = True


# By command. `bot.requests` fills it, and the games add theirs.
CONTROLS: dict[str, type[Control]] = {}
