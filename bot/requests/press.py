"""A pressed control, as it travels. It holds ids alone, so it works days later and after a restart."""

from dataclasses import dataclass, field, replace
from typing import Self

from bot.requests.base import Lane
from bot.requests.controls.base import CONTROLS, Control
from bot.rules.refusal import Refusal

# A control's command, less its first word.
ControlName = str

PATTERN = r"toubib:[a-z-]{1,20}(?::[0-9]{1,18}){4}"


@dataclass(frozen=True)
class Press:
    """A control as it travels in a button's id. Make one with `of`, and read it with `control`."""

    action: ControlName
    table: int
    # Journal entries are never renumbered, so a stale button matches nothing.
    entry: int = 0
    character: int = 0
    index: int = 0
    # What was picked in a menu, or typed in a form.
    values: tuple[str, ...] = ()
    # The controls of the message that was pressed, so that the answer can say which of them still work.
    beside: tuple["Press", ...] = field(default=(), compare=False)
    # The file that was sent with a form.
    file: bytes | None = field(default=None, compare=False, repr=False)

    @property
    def command(self) -> str:
        return f"press {self.action}"

    @property
    def lane(self) -> Lane:
        return CONTROLS[self.command].lane if self.command in CONTROLS else "read"

    @classmethod
    def of(cls, control: Control) -> Self:
        """The press that stands for this control. What was picked or typed in it is no part of its id."""
        slots = {str(info.validation_alias): name for name, info in type(control).model_fields.items()}
        numbers = {slot: getattr(control, slots[slot]) for slot in ("entry", "character", "index") if slot in slots}
        return cls(control.command.removeprefix("press "), control.table, **numbers)

    def among(self, standing: tuple["Press", ...]) -> Self:
        """The same press, on its card as it now stands: a pick made just before it may have changed the ids there."""
        press = replace(self, beside=standing)
        slot = CONTROLS[self.command].follows_card if self.command in CONTROLS else None
        moved = (replace(press, **{slot: getattr(one, slot)}) for one in standing) if slot else ()
        return next((one for one in moved if replace(one, values=()) in standing), press)

    def control(self) -> Control:
        if self.command not in CONTROLS:
            raise Refusal("stale-button")
        return CONTROLS[self.command].model_validate(vars(self))

    def encode(self) -> str:
        return f"toubib:{self.action}:{self.table}:{self.entry}:{self.character}:{self.index}"

    @classmethod
    def decode(cls, text: str) -> Self:
        action, table, entry, character, index = text.removeprefix("toubib:").split(":")
        return cls(action, int(table), int(entry), int(character), int(index))
