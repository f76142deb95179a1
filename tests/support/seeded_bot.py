"""`toubib serve` with seeded dice, for a fight that goes the same way each time. SIGUSR1 starts the dice over."""

import os
import signal
import sys

from bot.__main__ import main
from bot.core import service
from tests.support.tables import SeededDice

if __name__ == "__main__":
    dice = SeededDice(seed := int(os.environ["SEED"]))
    service.SystemDice = lambda: dice
    signal.signal(signal.SIGUSR1, lambda *_: dice.random.seed(seed))
    sys.exit(main(["serve"]))
