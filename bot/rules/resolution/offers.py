"""An offer keeps a step that has been played, so that a point can still be spent on one of its rolls.

It also keeps a step that waits for its player's roll. Offers with the same `id` come from one command, and may be on
several characters. A character's offers form a chain: each starts from the body that the one before it left.
"""

from typing import Annotated, Any

from pydantic import Field, SerializeAsAny, model_validator

from bot.rules.combat.volley import Volley
from bot.rules.dice.rolls import Roll
from bot.rules.limits import MAX_CHARACTERS, Count
from bot.rules.models import Frozen
from bot.rules.resolution.steps import Action, Step
from bot.rules.settings import SharedSettings
from bot.rules.sheets.body import Body
from bot.rules.systems import SYSTEMS, AnyBody, as_body, as_settings

MAX_OFFERS = 100
MAX_ROLLS = 5000


class WaitingRoll(Frozen):
    """What a step that waits for its player's roll remembers of the moment."""

    turn: Count = 0
    # The attacker's state and penalty.
    attacker_was: Annotated[str, Field(max_length=64)] = ""
    # The attacks that come after this one.
    rest: Volley | None = None


class Offer(Frozen):
    # The journal entry that began the resolution, and which of its steps this is.
    id: Count
    part: Count = 0
    step: SerializeAsAny[Step]
    before: AnyBody
    # Rolls keep their index, since buttons name it. `idle` lists those that a reroll has made needless.
    rolls: Annotated[tuple[Roll, ...], Field(max_length=MAX_ROLLS)]
    idle: Annotated[tuple[int, ...], Field(max_length=MAX_ROLLS)] = ()
    # The settings at the time, so that a later change to the table cannot alter what was rolled.
    settings: SerializeAsAny[SharedSettings]
    asks: bool
    # Whose point it would be, when not this character's: a healer's or a helper's.
    spender: int | None = None
    # Who made the first rolls, if another did, such as an attacker. `party` is all the targets that face those rolls.
    owners: Annotated[tuple[int, ...], Field(max_length=3)] = ()
    party: Annotated[tuple[int, ...], Field(max_length=MAX_CHARACTERS)] = ()
    # The step stopped short of a death, until a point is spent or the death accepted (T6).
    fate: bool = False
    wait: WaitingRoll | None = None

    @model_validator(mode="before")
    @classmethod
    def _of_its_game(cls, values: Any) -> Any:
        """Reads the stored step and settings with the models of the body's game."""
        if not (isinstance(values, dict) and isinstance(before := as_body(values.get("before")), Body)):
            return values
        step, settings = SYSTEMS[before.system].as_step(values.get("step")), values.get("settings")
        return {**values, "before": before, "step": step, "settings": as_settings(before.system, settings)}

    @property
    def secret(self) -> bool:
        return isinstance(self.step, Action) and self.step.secret

    @property
    def choices(self) -> list[int]:
        rolls = enumerate(self.rolls)
        return [index for index, roll in rolls if roll.style != "plain" and roll.improvable and index not in self.idle]

    @property
    def in_chain(self) -> bool:
        """Whether the step changed the body. A plain test never does, and a step that waits has not yet."""
        return not (self.wait or isinstance(self.step, Action))

    def owner(self, choice: int) -> int | None:
        """Whose roll it is. None for the character who holds the offer."""
        named = self.owners[choice] if choice < len(self.owners) else self.step.roller(self.rolls, choice)
        return self.spender if named is None else named

    def key(self, choice: int = 0) -> int:
        """A number for one of its rolls, for a button's id. It stays the same when the step is played again."""
        return self.part * MAX_ROLLS + choice
