"""A test that the GM has called for (T15)."""

from typing import Annotated

from pydantic import Field

from bot.rules.dice.rolls import Terms, TestRoll
from bot.rules.limits import MAX_EXPRESSION, MAX_GROUP, Count, Modifier
from bot.rules.models import Frozen
from bot.rules.resolution.steps import Opposition, Subject

MAX_CALLS = 20


class Call(Frozen):
    """One character's part in a called test. They keep it once they have rolled, since its card is drawn from it."""

    # The journal entry that called it.
    id: Count
    called: Annotated[tuple[int, ...], Field(max_length=MAX_GROUP)] = ()
    subject: Subject = ""
    label: Annotated[str, Field(max_length=MAX_EXPRESSION)] = ""
    modifier: Modifier = 0
    threshold: int | None = None
    opposition: Opposition | None = None
    # Rolled at the call, and shown to nobody until all have rolled.
    opposing: TestRoll | None = None

    # The test in the words of their own sheet.
    typed: Terms = ()
    # They lacked the skill, and `typed` holds the one that they picked instead.
    stood_in: bool = False
    roll: TestRoll | None = None
    # They could not roll, and the test goes on without them.
    passed: bool = False

    @property
    def pending(self) -> bool:
        return self.roll is None and not self.passed
