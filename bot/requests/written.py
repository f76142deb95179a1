"""What the commands that take a sheet have in common."""

from collections.abc import Mapping

from bot.requests.base import Option, Request, Text, Upload

_ANSWERS = ("skills", "notes", "opened", "sizes", "picks", "confirmed")


class Followed(Request):
    """A command that a form or a button may follow up, with answers that are none of its options."""

    # The answers to the sheet reader's questions: the choice picked for each, by its key, and whether Confirm was
    # pressed.
    picks: dict[int, int] | None = None
    confirmed: bool | None = None

    @property
    def from_a_form(self) -> bool:
        return False

    @classmethod
    def options(cls) -> Mapping[str, Option]:
        return {name: option for name, option in super().options().items() if name not in _ANSWERS}


class Written(Followed):
    """A command that takes a typed sheet, as `name`, `stats` and `weapons`. Its form has two more inputs."""

    skills: Text | None = None
    notes: Text | None = None

    @property
    def from_a_form(self) -> bool:
        return self.skills is not None


class FromFile(Followed):
    file: Upload
    replace: bool = False
    # Whether the wounds of a roster are its monitors' sizes, once the user has said.
    sizes: bool | None = None
