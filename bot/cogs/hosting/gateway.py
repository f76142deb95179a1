"""Keeps the bot running when Discord sends an event that discord.py cannot read."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import discord

log = logging.getLogger(__name__)


def survive_bad_events(client: discord.Client) -> None:
    """discord.py lets a parser's error close the connection and end the process, and has no setting for that."""
    parsers = client._connection.parsers
    parsers.update({event: partial(_parse_or_log, event, parse) for event, parse in parsers.items()})


def _parse_or_log(event: str, parse: Callable[[Any], None], data: Any) -> None:
    try:
        parse(data)
    except Exception as error:
        # Not the event itself, which may hold a token or a user's text.
        log.error("Ignored a %s event that discord.py cannot read: %r", event, error)
        log.debug("It failed here", exc_info=error)
