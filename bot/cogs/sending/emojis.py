"""The dice and boxes in bot/art, as the application's own emojis. Until they are all there, cards use text."""

import logging
from importlib.resources import files

import discord
from discord.ext import commands, tasks

from bot.cogs.reasons import reason
from bot.cogs.sending.deadline import DISCORD_FAULTS

log = logging.getLogger(__name__)

RETRY_MINUTES = 10


def artwork() -> dict[str, bytes]:
    """The pictures, by emoji name. An emoji is found by its name alone, so a redrawn one needs a new name."""
    drawn = (file for file in (files("bot") / "art").iterdir() if file.name.endswith(".png"))
    return dict(sorted((file.name.removesuffix(".png"), file.read_bytes()) for file in drawn))


async def _uploaded(client: discord.Client) -> dict[str, str]:
    return {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}


async def upload_missing(client: discord.Client) -> dict[str, str]:
    """Uploads the emojis that Discord lacks, and returns the markup of the whole set by name."""
    pictures, known = artwork(), await _uploaded(client)
    for name, image in pictures.items():
        if name in known:
            continue
        try:
            known[name] = str(await client.create_application_emoji(name=name, image=image))
        except discord.HTTPException:
            # Names are unique: another process may just have taken this one.
            known |= await _uploaded(client)
            if name not in known:
                raise
    return {name: known[name] for name in pictures}


class Emojis(commands.Cog):
    def __init__(self, client: discord.Client, pictures: dict[str, str]) -> None:
        self._client, self._pictures = client, pictures

    async def cog_load(self) -> None:
        self._upload.start()

    async def cog_unload(self) -> None:
        self._upload.cancel()

    @tasks.loop(minutes=RETRY_MINUTES)
    async def _upload(self) -> None:
        try:
            self._pictures.update(await upload_missing(self._client))
        except DISCORD_FAULTS as error:
            log.warning("Dice and boxes are text until their emojis can be uploaded: %s", reason(error))
        else:
            log.info("The %s emojis are ready", len(self._pictures))
            self._upload.stop()
