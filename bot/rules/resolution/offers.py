"""A character's part in a resolution: all it takes to settle a step again, or to finish one that waits for a roll.

The offers that share an `id` make one resolution, over one character or several. Those on one character form a chain,
each starting from the body that the last one left.
"""

from typing import Annotated

from pydantic import Field

from bot.rules.combat.volley import Volley
from bot.rules.dice.rolls import Roll
from bot.rules.limits import MAX_CHARACTERS, Count
from bot.rules.models import Frozen
from bot.rules.resolution.steps import Action
from bot.rules.settings import Settings
from bot.rules.systems import AnyBody, Step

MAX_OFFERS = 100
MAX_ROLLS = 5000
# As an owner: a roller with no sheet, or one who is no longer at the table.
NOBODY = 0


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
    step: Step
    before: AnyBody
    # A roll keeps its place for good, even `idle`, when a reroll has made it needless.
    rolls: Annotated[tuple[Roll, ...], Field(max_length=MAX_ROLLS)]
    idle: Annotated[tuple[int, ...], Field(max_length=MAX_ROLLS)] = ()
    # As they were, so that a later change to the table cannot alter what was rolled.
    settings: Settings
    asks: bool
    # Whose point it would be, when not this character's: a healer's or a helper's.
    spender: int | None = None
    # The first rolls may be another's, an attacker's, and then stand against the whole `party`.
    owners: Annotated[tuple[int, ...], Field(max_length=3)] = ()
    party: Annotated[tuple[int, ...], Field(max_length=MAX_CHARACTERS)] = ()
    # T6: a death hangs on it.
    fate: bool = False
    wait: WaitingRoll | None = None

    @property
    def secret(self) -> bool:
        return isinstance(self.step, Action) and self.step.secret

    @property
    def choices(self) -> list[int]:
        rolls = enumerate(self.rolls)
        return [index for index, roll in rolls if roll.style != "plain" and roll.improvable and index not in self.idle]

    @property
    def in_chain(self) -> bool:
        """A plain test changes nobody, and a step that waits has not yet."""
        return not (self.wait or isinstance(self.step, Action))

    def owner(self, choice: int) -> int | None:
        """Whose roll it is. None for the character who holds the offer."""
        return self.owners[choice] if choice < len(self.owners) else self.spender

    def key(self, choice: int = 0) -> int:
        """Names a roll within its resolution, however often that is settled again."""
        return self.part * MAX_ROLLS + choice
