"""The controls that undo, show or erase what has happened."""

from bot.requests.controls.base import CloserLook, Control, Entry, Index, Subject


class UndoChange(Control):
    """Undoes an entry or, from a player, asks the GM to."""

    command = "press undo"
    one_shot = True

    change: Entry


class UndoAll(UndoChange):
    """Undoes an entry with the later changes that depend on it, if they are still those that the GM was shown."""

    command = "press undo-all"
    gm_only = True

    fingerprint: Index


class RedoChange(Control):
    command = "press redo"
    one_shot = True
    gm_only = True

    undo: Entry


class OpenDetails(CloserLook):
    command = "press details"

    change: Entry


class OpenSecret(OpenDetails):
    command = "press secret"
    gm_only = True


class TellGm(Control):
    """Lets the GM know of a player's secret roll."""

    command = "press tell-gm"
    one_shot = True

    roll: Entry


class TurnPage(Control):
    command = "press page"
    private = True
    lane = "read"

    newest: Entry
    subject: Subject
    page: Index


class ConfirmErasure(Control):
    command = "press erase"
    gm_only = True
    private = True

    next_entry: Entry


class Forget(Control):
    command = "press forget"
    private = True

    asked_at: Entry
    fingerprint: Index
