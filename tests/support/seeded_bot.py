"""`toubib serve` with seeded dice, for a fight that goes the same way each time."""

import os
import sys

from bot.__main__ import main
from bot.core import service
from tests.support.tables import SeededDice

if __name__ == "__main__":
    service.SystemDice = lambda: SeededDice(int(os.environ["SEED"]))
    sys.exit(main(["serve"]))
