"""A message, as the arguments that discord.py sends."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any

import discord

from bot.cards.model import Button, Card, Message, Tone
from bot.cogs.markup import DISCORD, is_snowflake

_COLOURS: dict[Tone, int] = {
    "info": 0x5865F2,
    "well": 0x3BA55D,
    "hurt": 0xF1C40F,
    "down": 0xE67E22,
    "dying": 0xED4245,
    "dead": 0x23272A,
    "refused": 0x99AAB5,
}
BUTTONS_IN_A_ROW = 5
NOBODY = discord.AllowedMentions.none()


def embed(card: Card) -> discord.Embed:
    result = discord.Embed(title=card.title, description=card.body or None, colour=_COLOURS[card.tone])
    for name, value in card.fields:
        result.add_field(name=name, value=value, inline=False)
    return result.set_footer(text=card.footer) if card.footer else result


class Buttons(discord.ui.View):
    """Only ever sent. Presses are read from their id by the Components cog, so no item or callback is needed."""

    def __init__(self, buttons: Sequence[Button]) -> None:
        super().__init__(timeout=None)
        self._buttons = buttons
        # A finished view is not kept in memory.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        kinds = discord.ComponentType
        items = [
            {
                "type": kinds.button.value,
                "style": discord.ButtonStyle[one.emphasis].value,
                "label": one.label,
                "custom_id": one.press.encode(),
            }
            for one in self._buttons
        ]
        rows = (items[start : start + BUTTONS_IN_A_ROW] for start in range(0, len(items), BUTTONS_IN_A_ROW))
        return [{"type": kinds.action_row.value, "components": row} for row in rows]


def mentions(users: Iterable[str], roles: Iterable[str] = ()) -> dict[str, Any]:
    """A mention in an embed notifies nobody, so pings go in the content, and only these are allowed."""
    users, roles = list(filter(is_snowflake, users)), list(filter(is_snowflake, roles))
    if not (users or roles):
        return {"allowed_mentions": NOBODY}
    allowed = discord.AllowedMentions(
        everyone=False,
        replied_user=False,
        users=[discord.Object(id_) for id_ in users],
        roles=[discord.Object(id_) for id_ in roles] or False,
    )
    return {"content": " ".join([*map(DISCORD.user, users), *map(DISCORD.role, roles)]), "allowed_mentions": allowed}


def files(message: Message) -> list[discord.File]:
    return [discord.File(BytesIO(message.file.data), message.file.name)] if message.file else []


def to_send(message: Message) -> dict[str, Any]:
    arguments = {"embed": embed(message.card), **mentions(message.pings)}
    if message.card.buttons:
        arguments["view"] = Buttons(message.card.buttons)
    if message.file:
        arguments["files"] = files(message)
    return arguments


def to_edit(message: Message) -> dict[str, Any]:
    card = message.card
    return {
        "embed": embed(card),
        "view": Buttons(card.buttons),
        "attachments": files(message),
        "allowed_mentions": NOBODY,
    }
