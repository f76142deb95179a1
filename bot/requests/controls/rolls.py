"""The controls of a roll and of a called test."""

from bot.requests.controls.base import Control, Entry, Index, MenuControl, Subject, Values


class Again(Control):
    command = "press again"

    source: Entry


class AcceptRoll(Control):
    command = "press accept-roll"
    one_shot = True

    draft: Entry


class OnCall(Control):
    call: Entry
    # The character whose control it is, or 0 if it is everyone's. `among` is then any one of those called.
    called: Subject
    among: Index = 0


class AnswerCall(OnCall):
    command = "press test"


class AnswerCallWithEdge(AnswerCall):
    command = "press test-edge"
    needs = "edge"


class AnswerCallByHand(AnswerCall):
    command = "press test-faces"

    faces: Values = ()


class AnswerFor(OnCall, MenuControl):
    command = "press test-for"
    gm_only = True


class PickSkill(OnCall, MenuControl):
    command = "press test-skill"


class SpendOnCall(OnCall):
    command = "press test-luck"


class FinishCall(OnCall):
    command = "press finish"
    gm_only = True


class DropCall(OnCall):
    command = "press drop"
    gm_only = True


class CallDetails(OnCall):
    command = "press test-details"
    private = True
    lane = "read"
    detailed = True
