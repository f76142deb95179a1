"""The controls of a sheet's card, and of its forms."""

from bot.requests.controls.base import CloserLook, Control, Entry, Index, MenuControl, Sequel, Subject, Values


class FormControl(Control):
    """Pressed, it opens a form. The form comes back under the same id, with its answers."""

    # Each as `key=text`.
    sent: Values = ()
    file: bytes | None = None

    @property
    def answers(self) -> dict[str, str]:
        return {key: text.strip() for key, _, text in (answer.partition("=") for answer in self.sent)}


class RollSkill(MenuControl):
    command = "press skill"

    subject: Subject


class Summon(Control):
    command = "press summon"

    subject: Subject


class EditSheet(FormControl):
    command = "press edit"

    subject: Subject
    # As `EditWhole.opened`. Only the form has it, and not the button.
    opened: Entry = 0


class RenameSheet(FormControl):
    command = "press rename"

    subject: Subject


class AcceptSheet(Control):
    """Accepts the answers that the card of a sheet's questions shows."""

    command = "press accept-sheet"
    one_shot = True
    follows_card = "entry"

    draft: Entry


class FixSheet(FormControl):
    command = "press fix"
    one_shot = True
    follows_card = "entry"

    draft: Entry


class AnswerSheet(MenuControl):
    """Changes the answer to one of those questions."""

    command = "press answer"
    one_shot = True
    follows_card = "entry"

    draft: Entry
    question: Index


class SizesOrWounds(Control):
    """Answers whether the figures that would put a roster's characters down are their monitors' sizes."""

    command = "press sizes"
    one_shot = True
    lane = "slow"

    draft: Entry
    sizes: Index


# The same three for a file, which is slow to read again.


class AcceptFile(AcceptSheet):
    command = "press accept-file"
    lane = "slow"


class AnswerFile(AnswerSheet):
    command = "press answer-file"
    lane = "slow"


class FixFile(FixSheet):
    command = "press fix-file"
    lane = "slow"


TYPED_CONTROLS = AcceptSheet, AnswerSheet, FixSheet
FILE_CONTROLS = AcceptFile, AnswerFile, FixFile


class ReadPosted(Control):
    """The entry of a message's Apps menu. It belongs to no card, and so to no table."""

    command = "press posted"
    private = True
    lane = "read"

    text: Values = ()
    file: bytes | None = None

    def tables(self, here: int) -> tuple[int, ...]:
        return (0,)


class PressStarter(Control):
    command = "press starter"
    gm_only = True
    private = True


class Reserve(Sequel):
    command = "press reserve"
    private = True


class OpenSheet(CloserLook):
    """Shows one character, or with 0 the whole table."""

    command = "press sheet"

    subject: Subject


class Rewrite(Control):
    """The edit form of earlier releases, which held the whole sheet as one text."""

    command = "press rewrite"

    subject: Subject
    text: Values = ()
