"""T15: a test that the GM has called for."""

from bot.rules.limits import Count
from bot.rules.models import Frozen

MAX_CALLS = 20


class Call(Frozen):
    """A called test that one character has yet to roll."""

    # The journal entry that called it.
    id: Count
