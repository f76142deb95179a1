"""What the commands that take a sheet have in common."""

from bot.requests.base import Option, Request, Text


class Written(Request):
    """Its subclasses have `name`, `stats` and `weapons`. A form has two more inputs, which are no options."""

    skills: Text | None = None
    notes: Text | None = None

    @classmethod
    def options(cls, *names: str) -> dict[str, Option]:
        return {name: option for name, option in super().options(*names).items() if name not in Written.model_fields}

    @property
    def from_a_form(self) -> bool:
        return self.skills is not None
