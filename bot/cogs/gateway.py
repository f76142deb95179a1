"""What happens to Discord's events before discord.py parses them. It has no setting for any of this."""

import logging
from collections.abc import Callable
from typing import Any

import discord

log = logging.getLogger(__name__)

Parser = Callable[[Any], None]


def _surviving(event: str, parse: Parser) -> Parser:
    """discord.py lets a parser's error close the connection, and so end the process."""

    def guarded(data: Any) -> None:
        try:
            parse(data)
        except Exception as error:
            # Not the event itself, which may hold a token or a user's text.
            log.error("Ignored a %s event that discord.py cannot read: %r", event, error)
            log.debug("It failed here", exc_info=error)

    return guarded


def adapt_parsers(client: discord.Client) -> None:
    parsers = client._connection.parsers
    parse_guild, parse_interaction = parsers["GUILD_CREATE"], parsers["INTERACTION_CREATE"]

    def guild(data: Any) -> None:
        # Each interaction brings its own channel and roles, so caching every server's would only cost memory.
        parse_guild({**data, "channels": [], "roles": [], "threads": []})

    def interaction(data: Any) -> None:
        # It brings its server's features too, which discord.py drops if the server is in its cache.
        if "features" in (about := data.get("guild") or {}) and (cached := client.get_guild(int(data["guild_id"]))):
            cached.features = about["features"]
        parse_interaction(data)

    parsers.update(GUILD_CREATE=guild, INTERACTION_CREATE=interaction)
    parsers.update({event: _surviving(event, parse) for event, parse in parsers.items()})
