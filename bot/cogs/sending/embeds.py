"""Turns a message into the arguments that discord.py sends, and a posted one back into cards."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from io import BytesIO
from typing import Any

import discord

from bot.cards.fitting import MAX_FIELD, width
from bot.cards.model import Button, Card, Choice, Field, Menu, Message, Tone, passes_the_turn
from bot.cards.presses import Posted
from bot.cogs.sending.markup import DISCORD, is_snowflake, with_mentions
from bot.requests.press import PATTERN, Press

_COLOURS: dict[Tone, int] = {
    "info": 0x5865F2,
    "well": 0x3BA55D,
    "hurt": 0xF1C40F,
    "down": 0xE67E22,
    "dying": 0xED4245,
    "dead": 0x23272A,
    "refused": 0x99AAB5,
    "turn": 0x1ABC9C,
    "waiting": 0x9B59B6,
}
NOBODY = discord.AllowedMentions.none()
_TONES = {colour: tone for tone, colour in _COLOURS.items() if tone != "turn"}


def embed(card: Card, command_ids: Mapping[str, int]) -> discord.Embed:
    # A command's mention is longer than its name, so a card that is near Discord's limits does without.
    ids = command_ids if len(card.body) < 3000 and len(card.fields) < 6 else {}
    result = discord.Embed(title=card.title, description=with_mentions(card.body, ids), colour=_COLOURS[card.tone])
    for name, value in card.fields:
        mentioning = with_mentions(value, ids)
        result.add_field(name=name, value=mentioning if width(mentioning) <= MAX_FIELD else value, inline=False)
    if card.footer:
        result.set_footer(text=card.footer)
    return result.set_thumbnail(url=card.thumbnail or None)


class Controls(discord.ui.View):
    """A card's menus and buttons. They have no callbacks: the Components cog reads a press from its id."""

    def __init__(self, card: Card) -> None:
        super().__init__(timeout=None)
        for menu in card.menus:
            options = [
                discord.SelectOption(
                    label=one.label, value=one.value, description=one.about or None, default=one.chosen
                )
                for one in menu.choices
            ]
            id_ = menu.press.encode()
            self.add_item(
                discord.ui.Select(custom_id=id_, placeholder=menu.prompt, options=options, max_values=menu.most)
            )
        for button in card.buttons:
            style = discord.ButtonStyle[button.emphasis]
            self.add_item(discord.ui.Button(custom_id=button.press.encode(), label=button.label, style=style))
        # discord.py keeps a view in memory unless it is finished.
        self.stop()


def posted(message: discord.Message) -> Posted:
    """Reads one of the bot's own messages back into cards and controls."""
    result = Posted(message.flags.ephemeral)
    for one in message.embeds:
        tone = _TONES.get(one.colour.value if one.colour else 0, "info")
        fields = [Field(field.name or "", field.value or "") for field in one.fields]
        lines = one.description.split("\n") if one.description else []
        result.cards.append(
            Card(one.title or "", lines, fields, tone, one.footer.text or "", thumbnail=one.thumbnail.url)
        )
    for control in (child for row in message.components for child in getattr(row, "children", ())):
        if not re.fullmatch(PATTERN, control.custom_id or ""):
            continue
        press = Press.decode(control.custom_id)
        if isinstance(control, discord.SelectMenu):
            choices = tuple(Choice(one.value, one.label, one.description or "", one.default) for one in control.options)
            result.menus.append(Menu(press, control.placeholder or "", press.action, choices, control.max_values))
        else:
            result.buttons.append(Button(press, control.label or "", press.action, emphasis=control.style.name))
    if result.cards and any(map(passes_the_turn, result.presses)):
        result.order = replace(result.cards.pop(), tone="turn")
    return result


def mentions(users: Iterable[str], roles: Iterable[str]) -> dict[str, Any]:
    """The arguments that ping these people and no others. Pings go in the content: in an embed they notify nobody."""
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


def to_send(message: Message, command_ids: Mapping[str, int]) -> dict[str, Any]:
    arguments = {
        "embeds": [embed(card, command_ids) for card in message.cards],
        **mentions(message.pings, message.roles),
    }
    if message.card.buttons or message.card.menus:
        arguments["view"] = Controls(message.card)
    if message.file:
        arguments["files"] = files(message)
    return arguments


def to_edit(message: Message, command_ids: Mapping[str, int]) -> dict[str, Any]:
    """An edit's arguments. A public message keeps its file. A private one loses it, as it now shows something else."""
    embeds = [embed(card, command_ids) for card in message.cards]
    arguments = {"embeds": embeds, "view": Controls(message.card), "allowed_mentions": NOBODY}
    return {**arguments, "attachments": files(message)} if message.file or message.private else arguments
