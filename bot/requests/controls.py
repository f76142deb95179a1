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
    # Whether it asks for all that a card left out.
    detailed: ClassVar[bool] = False
    # Whether it is spent once its journal entry has been answered or undone.
    one_shot: ClassVar[bool] = False
    # The option that a game must take for this control to mean anything there.
    needs: ClassVar[str | None] = None

    table: int

    def tables(self, here: int) -> tuple[int, ...]:
        """The tables whose control it may be, to work here."""
        return (here,)


class OnCare(Control):
    denial = "not-your-card"

    care: Entry
    patient: Subject


class RollCare(OnCare):
    command = "press care"


class RollCareWithEdge(RollCare):
    command = "press care-edge"
    needs = "edge"


class RollCareByHand(RollCare):
    command = "press care-faces"

    faces: Values = ()


class SetConditions(OnCare):
    command = "press conditions"
    needs = "conditions"

    picked: Values = ()


class Tend(Control):
    """Opens a care card. On a turn card it is for whoever acts; elsewhere `turn` is 0."""

    command = "press tend"
    denial = "not-your-turn"

    turn: Entry
    patient: Subject
    heals: Index


class DropCare(OnCare):
    command = "press drop-care"


class RollOwed(Control):
    command = "press owed"

    round_end: Entry
    roller: Subject


class RollOwedWithEdge(RollOwed):
    command = "press owed-edge"
    needs = "edge"


class RollOwedByHand(RollOwed):
    command = "press owed-faces"

    faces: Values = ()


class Defend(Control):
    command = "press defend"

    attack: Entry
    target: Subject
    part: Index


class DefendWithEdge(Defend):
    command = "press defend-edge"
    needs = "edge"


class DefendByHand(Defend):
    command = "press defend-faces"

    faces: Values = ()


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
    one_shot = True
    gm_only = True
    lane = "slow"

    request: Entry


class Decline(Control):
    command = "press decline"
    one_shot = True

    request: Entry


class OnTurn(Control):
    denial = "not-your-turn"

    turn: Entry
    # By sides, the fighter that it is for. With 0 it is for whoever presses it.
    fighter: Subject = 0


class Next(OnTurn):
    command = "press next"


class Delay(OnTurn):
    command = "press delay"


class Pick(OnTurn):
    # The fighters' count of picks when the menu was shown, so that a second tap is no second action.
    picks: Index
    picked: Values = ()


class PickTargets(Pick):
    command = "press strike"


class PickAction(Pick):
    command = "press action"


class PickWeapon(OnTurn):
    command = "press weapon"

    picked: Values = ()


class PickStance(OnTurn):
    command = "press stance"

    picked: Values = ()


class Armory(OnTurn):
    """A fighter's own menus, in private: an NPC's weapons and skills are figures too."""

    command = "press armory"
    private = True
    lane = "read"


class _Sequel(Control):
    """Does what a journal entry left for later."""

    one_shot = True
    gm_only = True

    source: Entry


class Continue(_Sequel):
    command = "press continue"
    lane = "slow"


class Clear(_Sequel):
    command = "press clear"


class Reserve(_Sequel):
    command = "press reserve"
    private = True


class Undo(Control):
    """From a player, it is a request to the GM."""

    command = "press undo"
    one_shot = True

    change: Entry


class UndoAll(Undo):
    """With the later changes that depend on it, as they were when the GM was asked."""

    command = "press undo-all"
    gm_only = True

    fingerprint: Index


class Redo(Control):
    command = "press redo"
    one_shot = True
    gm_only = True

    undo: Entry


class _Closer(Control):
    private = True
    lane = "read"
    detailed = True


class Details(_Closer):
    command = "press details"

    change: Entry


class Sheet(_Closer):
    """Of one character, or with 0 of the whole table."""

    command = "press sheet"

    subject: Subject


class FullOdds(_Closer):
    command = "press odds"

    carer: Entry
    subject: Subject


class HelpPage(Control):
    command = "press help"
    private = True
    lane = "read"

    picked: Values = ()

    def tables(self, here: int) -> tuple[int, ...]:
        """Help is read before anything has happened, when a table has no id yet."""
        return here, 0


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
    text: Values = ()


# By command. `bot.requests` fills it, and the games add theirs.
CONTROLS: dict[str, type[Control]] = {}
