"""Sends the command list to Discord when it differs from the one that Discord has."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Mapping
from typing import Any

from discord import app_commands

from bot.cogs.reasons import reason
from bot.cogs.sending.deadline import DISCORD_FAULTS
from bot.cogs.slash import FrenchTranslator
from bot.core.background import BackgroundJobs

log = logging.getLogger(__name__)

PATIENCE = 5


async def register(tree: app_commands.CommandTree, jobs: BackgroundJobs, *, force: bool) -> dict[str, int]:
    """Sends the commands if need be, and returns each one's id by name, which a mention of it needs.

    The stored digest covers both our list and Discord's, since `toubib check` from any version may replace Discord's.
    """
    ours = [await command.get_translated_payload(tree, FrenchTranslator()) for command in tree.get_commands()]
    theirs = await _listed(tree)
    if theirs and not force and _digest(ours, theirs) == await jobs.synced_commands():
        return {one["name"]: int(one["id"]) for one in theirs}
    sent = await tree.sync()
    await jobs.note_synced_commands(_digest(ours, await _listed(tree)))
    log.info("Sent %s commands to Discord", len(sent))
    return {command.name: command.id for command in sent}


def _digest(*lists: object) -> str:
    return hashlib.sha256(json.dumps(lists, sort_keys=True).encode()).hexdigest()


async def _listed(tree: app_commands.CommandTree) -> list[Mapping[str, Any]]:
    """Discord's list as it sends it: discord.py's own objects leave out each command's version. Empty if unknown."""
    try:
        async with asyncio.timeout(PATIENCE):
            found = await tree.client.http.get_global_commands(tree.client.application_id or 0)
    except DISCORD_FAULTS as error:
        log.warning("Discord's command list could not be read: %s", reason(error))
        return []
    return sorted(found, key=lambda one: one["id"])
