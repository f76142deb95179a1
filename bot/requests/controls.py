"""One request a button, menu or form. They pass the same gate as commands."""

from typing import Annotated, ClassVar

from pydantic import ConfigDict, Field

from bot.requests.base import Request

# Where each field travels in a `Press`.
Entry = Annotated[int, Field(validation_alias="entry")]
Subject = Annotated[int, Field(validation_alias="character")]
Index = Annotated[int, Field(validation_alias="index")]
Values = Annotated[tuple[str, ...], Field(validation_alias="values")]


class Control(Request):
    model_config = ConfigDict(extra="ignore")

    # The refusal for a player who presses it in another's place.
    denial: ClassVar[str] = "not-yours"

    table: int


class _OnCare(Control):
    denial = "not-your-card"

    care: Entry
    patient: Subject


class RollCare(_OnCare):
    command = "press care"


class RollCareWithEdge(RollCare):
    command = "press care-edge"
    only = "anarchy"


class JoinCare(_OnCare):
    command = "press assist"
    only = "anarchy"


class DropCare(_OnCare):
    command = "press drop-care"


class RollOwed(Control):
    command = "press owed"

    round_end: Entry
    roller: Subject


class RollOwedWithEdge(RollOwed):
    command = "press owed-edge"
    only = "anarchy"


class _OnOffer(Control):
    offer: Entry
    subject: Subject
    key: Index


class SpendPoint(_OnOffer):
    command = "press luck"


class Accept(_OnOffer):
    command = "press accept"


class Confirm(Control):
    command = "press confirm"
    gm_only = True
    lane = "slow"

    request: Entry


class Decline(Control):
    command = "press decline"

    request: Entry


class Next(Control):
    command = "press next"
    denial = "not-your-turn"

    turn: Entry


class Undo(Control):
    command = "press undo"
    gm_only = True

    change: Entry


class Details(Control):
    command = "press details"
    gm_only = True
    private = True
    lane = "read"

    change: Entry


class Page(Control):
    command = "press page"
    private = True
    lane = "read"

    newest: Entry
    subject: Subject
    page: Index


class Erase(Control):
    command = "press erase"
    gm_only = True
    private = True

    next_entry: Entry


class Forget(Control):
    command = "press forget"
    private = True

    asked_at: Entry
    fingerprint: Index


class Rewrite(Control):
    """The edit form, which holds the whole sheet."""

    command = "press rewrite"

    subject: Subject
    text: Values


CONTROLS: dict[str, type[Control]] = {
    control.command: control
    for control in list(globals().values())
    if isinstance(control, type) and issubclass(control, Control) and "command" in vars(control)
}
