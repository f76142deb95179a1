"""Two corrections to how discord.py reads Discord's events, for which it has no setting."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import discord

log = logging.getLogger(__name__)


def believe_interactions(client: discord.Client) -> None:
    """Corrects the cached channel from each interaction, since discord.py prefers the cache to what was sent.

    A channel that the bot cannot view is cached under the name `___hidden___`.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def correct_and_parse(data: Any) -> None:
        guild, sent = client.get_guild(int(data.get("guild_id") or 0)), data.get("channel") or {}
        if guild and (cached := guild.get_channel_or_thread(int(sent.get("id") or 0))):
            cached.name = sent.get("name") or cached.name
            if isinstance(cached, discord.Thread):
                cached.locked = sent.get("thread_metadata", {}).get("locked", cached.locked)
        parse(data)

    parsers["INTERACTION_CREATE"] = correct_and_parse


def survive_bad_events(client: discord.Client) -> None:
    """Logs and skips an event that cannot be read, which would otherwise end the process."""
    parsers = client._connection.parsers
    parsers.update({event: partial(_parse_or_log, event, parse) for event, parse in parsers.items()})


def _parse_or_log(event: str, parse: Callable[[Any], None], data: Any) -> None:
    try:
        parse(data)
    except Exception as error:
        # Not the event itself, which may hold a token or a user's text.
        log.error("Ignored a %s event that discord.py cannot read: %r", event, error)
        log.debug("It failed here", exc_info=error)
