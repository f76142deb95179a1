"""What the client holds for the cards: emojis' markup and commands' ids."""

import re

from PIL import Image, ImageChops

from bot.cogs.sending.emojis import artwork
from tests import art


async def test_the_client_knows_every_picture_and_command_also_after_a_restart(server):
    pictures, ids = dict(server.bot.pictures), dict(server.bot.command_ids)
    assert set(pictures) == set(artwork())
    assert all(re.fullmatch(rf"<:{name}:\d+>", markup) for name, markup in pictures.items())
    assert set(ids) == {command.name for command in server.bot.tree.get_commands()}
    await server.restart()
    assert (server.bot.pictures, server.bot.command_ids) == (pictures, ids)


def test_the_shipped_pictures_are_those_that_the_script_draws():
    drawn = art.pictures()
    assert set(drawn) == set(artwork())
    for name, picture in drawn.items():
        with Image.open(art.FOLDER / f"{name}.png") as shipped:
            assert ImageChops.difference(picture, shipped).getbbox(alpha_only=False) is None, name
