"""`toubib serve` with seeded dice, for a fight that goes the same way each time. SIGUSR1 starts the dice over.

An autocomplete for the text `BUSY` suggests that text for as long as an interaction is being answered.
"""

import os
import signal
import sys

from bot.__main__ import main
from bot.cogs.responder import Responder
from bot.core import service
from tests.support.tables import SeededDice

BUSY = "are you busy?"


def tell_when_busy():
    answering, answer, suggest = [], Responder.answer, service.Core.suggest

    async def counted(*arguments):
        answering.append(None)
        try:
            await answer(*arguments)
        finally:
            answering.pop()

    async def suggest_or_tell(core, origin, source, typed, *others):
        if typed == BUSY:
            return [(BUSY, BUSY)] if answering else []
        return await suggest(core, origin, source, typed, *others)

    Responder.answer, service.Core.suggest = counted, suggest_or_tell


if __name__ == "__main__":
    tell_when_busy()
    dice = SeededDice(seed := int(os.environ["SEED"]))
    service.SystemDice = lambda: dice
    signal.signal(signal.SIGUSR1, lambda *_: dice.random.seed(seed))
    sys.exit(main(["serve"]))
