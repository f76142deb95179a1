"""Plays a fight on the real process and draws it for the READMEs: python -m tests.pictures"""

import asyncio
import tempfile
from pathlib import Path

from tests.support.drawing import draw
from tests.support.evening import GM, Evening, seeded
from tests.support.fake_discord import FakeDiscord

DOCS = Path(__file__).parents[1] / "docs"
SEED = 1


async def fight(language):
    """The gangers' turn once it is over, and the next player's just after their attack."""
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord() as fake, seeded(fake, Path(folder, "toubib.db"), SEED):
            evening = Evening(fake, "anarchy", language)
            await evening.prepare()
            await evening.start_fight()
            gangers = evening.turn_card["id"]
            await evening.attack()
            await evening.tap(GM, "next")
            await evening.attack()
            return [[fake.messages[gangers]], [evening.turn_card]]


if __name__ == "__main__":
    for language in ("en", "fr"):
        draw(asyncio.run(fight(language)), DOCS / f"fight-{language}.png")
