"""The controls of the welcome and home cards, of a newcomer's, of a request to the GM, and of the help."""

from hashlib import blake2b

from pydantic import InstanceOf

from bot.requests.controls.base import Control, Entry, Index, MenuControl
from bot.requests.controls.sheets import FormControl
from bot.requests.press import Press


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


def user_mark(user: str) -> int:
    """Stands for a user in a button's id, whose numbers are shorter than Discord's ids."""
    return int.from_bytes(blake2b(user.encode(), digest_size=7).digest())


class AtTheDoor(Control):
    gm_only = True

    newcomer: Index


class Admit(AtTheDoor):
    command = "press admit"


class Refuse(AtTheDoor):
    command = "press refuse"


class HelpPage(MenuControl):
    command = "press help"
    private = True
    lane = "read"

    def tables(self, here: int) -> tuple[int, ...]:
        """Help may be opened before anything has happened, when a table has no id yet."""
        return here, 0


class OnWelcome(Control):
    # The controls of the message that was pressed, which tell whether it is the welcome card.
    beside: tuple[InstanceOf[Press], ...] = ()


class Pick(OnWelcome, MenuControl):
    """A menu of the welcome card or of the home card."""


class PickArchetype(Pick):
    command = "press archetype"


class PickFoes(Pick):
    command = "press foes"
    gm_only = True


class PickSystem(Pick):
    command = "press system"
    gm_only = True


class PickStyle(Pick):
    command = "press style"
    gm_only = True


class PickPresent(Pick):
    command = "press here"

    # The checksum of the characters that the menu lists.
    mark: Index


class PressRefresh(OnWelcome):
    command = "press refresh"
    gm_only = True


class OpenRecap(Control):
    command = "press recap"
    private = True
    lane = "read"


class HouseRules(OnWelcome, FormControl):
    command = "press house-rules"
    gm_only = True


class NewSheet(OnWelcome, FormControl):
    command = "press create"
    lane = "slow"

    def tables(self, here: int) -> tuple[int, ...]:
        """The form may have been opened before the table had an id."""
        return here, 0


class SeparateCampaign(Control):
    command = "press separate"
    gm_only = True


class ConfirmNewTable(Control):
    command = "press new-table"
    gm_only = True
    private = True
