"""Plays a first fight and its aftermath on the real process and draws it for the READMEs: python -m tests.pictures"""

import asyncio
import tempfile
from copy import deepcopy
from pathlib import Path

from tests.support.drawing import draw
from tests.support.evening import GM, Evening, seeded
from tests.support.fake_discord import FakeDiscord

DOCS = Path(__file__).parents[1] / "docs"
SEED = 1


async def fight(language):
    """In columns: the welcome card; an attack and the next turn; the downtime card and what came of it."""
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord() as fake, seeded(fake, Path(folder, "toubib.db"), SEED):
            evening = Evening(fake, "anarchy", language)
            await evening.prepare()
            await evening.type(GM, "gm rule", name="quick_turns", value="on")
            welcome = deepcopy((await evening.type(GM, "start")).message)
            await evening.start_fight()
            while evening.acting == GM:
                await evening.attack()
            turn = evening.turn_card["id"]
            await evening.attack()
            attack = deepcopy([fake.messages[turn], evening.turn_card])
            await evening.attack()
            await evening.type(GM, "combat end")
            await evening.tap(GM, "rest")
            planned = deepcopy(evening.holder("rest-go"))
            await evening.tap(GM, "rest-go")
            return [[welcome], attack, [planned, fake.messages[planned["id"]]]]


if __name__ == "__main__":
    for language in ("en", "fr"):
        draw(asyncio.run(fight(language)), DOCS / f"fight-{language}.png")
