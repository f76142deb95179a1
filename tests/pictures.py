"""Plays a first fight on the real process and draws it for the READMEs: python -m tests.pictures"""

import asyncio
import tempfile
from pathlib import Path

from tests.support.drawing import draw
from tests.support.evening import GM, Evening, seeded
from tests.support.fake_discord import FakeDiscord

DOCS = Path(__file__).parents[1] / "docs"
SEED = 1


async def fight(language):
    """The welcome card, then the gangers' turn once it is over, and the card that follows it."""
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord() as fake, seeded(fake, Path(folder, "toubib.db"), SEED):
            evening = Evening(fake, "anarchy", language)
            await evening.prepare()
            await evening.type(GM, "gm rule", name="quick_turns", value="on")
            welcome = (await evening.type(GM, "start")).message
            await evening.start_fight()
            gangers = evening.turn_card["id"]
            await evening.attack()
            return [[welcome], [fake.messages[gangers]], [evening.turn_card]]


if __name__ == "__main__":
    for language in ("en", "fr"):
        draw(asyncio.run(fight(language)), DOCS / f"fight-{language}.png")
