"""The controls of a roll and of a called test."""

from bot.requests.controls.base import Control, Entry, Subject, Values


class Again(Control):
    command = "press again"

    source: Entry


class OnCall(Control):
    call: Entry
    # One of those called: each of them knows who the others are.
    called: Subject


class AnswerCall(OnCall):
    command = "press test"


class AnswerCallWithEdge(AnswerCall):
    command = "press test-edge"
    needs = "edge"


class AnswerCallByHand(AnswerCall):
    command = "press test-faces"

    faces: Values = ()


class FinishCall(OnCall):
    command = "press finish"
    gm_only = True


class CallDetails(OnCall):
    command = "press test-details"
    private = True
    lane = "read"
    detailed = True
