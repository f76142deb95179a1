"""A message, as the arguments that discord.py sends, and back."""

import re
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Any

import discord

from bot.cards.editing import Posted
from bot.cards.fitting import IN_A_ROW, MAX_FIELD, width
from bot.cards.model import Button, Card, Choice, Field, Menu, Message, Tone
from bot.cogs.markup import DISCORD, is_snowflake, with_mentions
from bot.requests.press import PATTERN, Press

_COLOURS: dict[Tone, int] = {
    "info": 0x5865F2,
    "well": 0x3BA55D,
    "hurt": 0xF1C40F,
    "down": 0xE67E22,
    "dying": 0xED4245,
    "dead": 0x23272A,
    "refused": 0x99AAB5,
    # By this colour, the order of play is told from the rest of a message that comes back with a press.
    "turn": 0x1ABC9C,
}
NOBODY = discord.AllowedMentions.none()
_TONES = {colour: tone for tone, colour in _COLOURS.items()}
_KINDS = discord.ComponentType


def _embed(card: Card, command_ids: Mapping[str, int]) -> dict[str, Any]:
    # The limits leave room for the mentions of all but the longest of cards.
    ids = command_ids if len(body := card.body) < 3000 and len(card.fields) < 6 else {}
    parts = {
        "type": "rich",
        "title": card.title,
        "description": with_mentions(body, ids),
        "color": _COLOURS[card.tone],
        "fields": [_field(field, ids) for field in card.fields],
        "thumbnail": card.thumbnail and {"url": card.thumbnail},
        "footer": card.footer and {"text": card.footer},
    }
    return {name: part for name, part in parts.items() if part}


def _field(field: Field, command_ids: Mapping[str, int]) -> dict[str, Any]:
    mentioning = with_mentions(field.value, command_ids)
    return {"name": field.name, "value": mentioning if width(mentioning) <= MAX_FIELD else field.value, "inline": False}


def embed(card: Card, command_ids: Mapping[str, int] = {}) -> discord.Embed:
    return discord.Embed.from_dict(_embed(card, command_ids))


def _button(button: Button) -> dict[str, Any]:
    style = discord.ButtonStyle[button.emphasis].value
    return {"type": _KINDS.button.value, "style": style, "label": button.label, "custom_id": button.press.encode()}


def _menu(menu: Menu) -> dict[str, Any]:
    options = [
        {
            "label": one.label,
            "value": one.value,
            "default": one.chosen,
            **({"description": one.about} if one.about else {}),
        }
        for one in menu.choices
    ]
    shape = {"placeholder": menu.prompt, "options": options, "min_values": 1, "max_values": menu.most}
    return {"type": _KINDS.select.value, "custom_id": menu.press.encode(), **shape}


def _rows(card: Card) -> list[dict[str, Any]]:
    buttons = list(map(_button, card.buttons))
    rows = [[_menu(menu)] for menu in card.menus]
    rows += (buttons[start : start + IN_A_ROW] for start in range(0, len(buttons), IN_A_ROW))
    return [{"type": _KINDS.action_row.value, "components": row} for row in rows]


class Controls(discord.ui.View):
    """Only ever sent. Presses are read from their id by the Components cog, so no item or callback is needed."""

    def __init__(self, card: Card) -> None:
        super().__init__(timeout=None)
        self._card = card
        # A finished view is not kept in memory.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return _rows(self._card)


def posted(message: discord.Message) -> Posted:
    """A message of ours, read back from the interaction that pressed it."""
    result = Posted(message.flags.ephemeral)
    for one in message.embeds:
        tone = _TONES.get(one.colour.value if one.colour else 0, "info")
        fields = [Field(field.name or "", field.value or "") for field in one.fields]
        lines = one.description.split("\n") if one.description else []
        card = Card(one.title or "", lines, fields, tone, one.footer.text or "", thumbnail=one.thumbnail.url)
        if tone == "turn":
            result.order = card
        else:
            result.cards.append(card)
    for control in (child for row in message.components for child in getattr(row, "children", ())):
        if not re.fullmatch(PATTERN, control.custom_id or ""):
            continue
        press = Press.decode(control.custom_id)
        if isinstance(control, discord.SelectMenu):
            choices = tuple(Choice(one.value, one.label, one.description or "", one.default) for one in control.options)
            result.menus.append(Menu(press, control.placeholder or "", press.action, choices, control.max_values))
        else:
            result.buttons.append(Button(press, control.label or "", press.action, emphasis=control.style.name))
    return result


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


def to_send(message: Message, command_ids: Mapping[str, int] = {}) -> dict[str, Any]:
    arguments = {
        "embeds": [embed(card, command_ids) for card in message.cards],
        **mentions(message.pings, message.roles),
    }
    if message.card.buttons or message.card.menus:
        arguments["view"] = Controls(message.card)
    if message.file:
        arguments["files"] = files(message)
    return arguments


def to_json(message: Message, command_ids: Mapping[str, int]) -> dict[str, Any]:
    """What discord.py would make of `to_send`, for a message with no file."""
    pings = mentions(message.pings, message.roles)
    payload = {
        "content": pings.get("content"),
        "allowed_mentions": pings["allowed_mentions"].to_dict(),
        "embeds": [_embed(card, command_ids) for card in message.cards],
    }
    if rows := _rows(message.card):
        payload["components"] = rows
    if message.private:
        payload["flags"] = discord.MessageFlags.ephemeral.flag
    return payload


def to_edit(message: Message, command_ids: Mapping[str, int] = {}) -> dict[str, Any]:
    """A file that the message had stays, unless it is private and so a page that is being turned."""
    embeds = [embed(card, command_ids) for card in message.cards]
    arguments = {"embeds": embeds, "view": Controls(message.card), "allowed_mentions": NOBODY}
    return {**arguments, "attachments": files(message)} if message.file or message.private else arguments
