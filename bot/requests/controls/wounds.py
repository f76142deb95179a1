"""The controls of care cards, owed rolls and second chances."""

from bot.requests.controls.base import CloserLook, Control, Entry, Index, MenuControl, Sequel, Subject, Values


class OnCharacter(Control):
    """A game's own button on a character's card."""

    subject: Subject


class OnCare(Control):
    denial = "not-your-card"

    care: Entry
    patient: Subject


class OpenCare(Control):
    """Shows a patient's open care card again."""

    command = "press open-care"
    lane = "read"

    subject: Subject


class RollCare(OnCare):
    command = "press care"


class RollCareWithEdge(RollCare):
    command = "press care-edge"
    needs = "edge"


class RollCareByHand(RollCare):
    command = "press care-faces"

    faces: Values = ()


class SetConditions(OnCare, MenuControl):
    command = "press conditions"
    needs = "conditions"


class Tend(Control):
    """Opens a care card. On the turn card of an earlier release it is for whoever acts; elsewhere `turn` is 0."""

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


class _OnOffer(Control):
    offer: Entry
    subject: Subject
    key: Index


class SpendPoint(_OnOffer):
    command = "press luck"


class Accept(_OnOffer):
    command = "press accept"


class Continue(Sequel):
    command = "press continue"
    lane = "slow"


class FullOdds(CloserLook):
    command = "press odds"

    carer: Entry
    subject: Subject


class PickMethod(OnCare, MenuControl):
    command = "press method"


class PickHealer(OnCare, MenuControl):
    command = "press healer"
    gm_only = True


class Aftercare(Tend):
    """Opens a care card from a fight's account, in the conditions of where the fight was."""

    command = "press aftercare"


# What the menu of `PickPower` offers.
POWERS = range(21)


class PickPower(Sequel, MenuControl):
    command = "press power"
