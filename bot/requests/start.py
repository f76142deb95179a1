"""/start, and the controls of the welcome card."""

from pydantic import InstanceOf

from bot.requests.base import Request
from bot.requests.controls import Control, Values
from bot.requests.forms import FormControl
from bot.requests.press import Press


class Start(Request):
    command = "start"


class OnWelcome(Control):
    # The controls of the message that was pressed, which tell whether it is the welcome card.
    beside: tuple[InstanceOf[Press], ...] = ()


class Pick(OnWelcome):
    picked: Values = ()

    @property
    def choice(self) -> str:
        return next(iter(self.picked), "")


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


class HouseRules(OnWelcome, FormControl):
    command = "press house-rules"
    gm_only = True


class NewSheet(OnWelcome, FormControl):
    command = "press create"
    lane = "slow"

    def tables(self, here: int) -> tuple[int, ...]:
        """The form may have been opened before the table had an id."""
        return here, 0
