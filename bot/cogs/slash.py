"""The slash commands, built from the requests: options, bounds, choices, autocomplete and French names."""

import inspect
import logging
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str
from discord.ext import commands

from bot.cards.writer import slug
from bot.cogs.origins import language_of
from bot.cogs.responder import Responder
from bot.core.choices.suggestions import context_options
from bot.locales import catalog
from bot.requests import COMMANDS
from bot.requests.base import Option, Request, Upload
from bot.requests.controls.sheets import ReadPosted
from bot.requests.gm import Member, Role
from bot.requests.press import Press
from bot.storage.errors import Unavailable

log = logging.getLogger(__name__)

_MEDIA = ("image/", "video/", "audio/")
_DISCORD_TYPES: dict[object, type] = {Upload: discord.Attachment, Member: discord.User, Role: discord.Role}


class ResponderCog(commands.Cog):
    def __init__(self, responder: Responder) -> None:
        self.responder = responder


class FrenchTranslator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        key = string.extras.get("key")
        return catalog("fr").text(key) if key and language_of(locale) == "fr" else None


def _text(key: str) -> locale_str:
    return locale_str(catalog("en").text(key), key=key)


def option_description(command: str, option: str) -> str:
    """The locale key that describes an option: the command's own if it has one, or else the shared one."""
    own = f"command-{slug(command)}.{option}"
    return own if catalog("en").has(own) else f"option-{option}.about"


def command_cogs(responder: Responder) -> list[ResponderCog]:
    """One cog for each group of commands, such as /combat, and one for the commands that are in no group."""
    members: dict[str, dict[str, Any]] = {}
    for name, request in COMMANDS.items():
        group = name.rpartition(" ")[0]
        cog = members.setdefault(group or "play", {})
        if group and "group" not in cog:
            key = f"command-{group}"
            cog["group"] = app_commands.Group(name=_text(key), description=_text(f"{key}.about"), guild_only=True)
        cog[f"slash_{slug(name)}"] = _command(responder, request, cog["group"] if group else None)
    return [type(f"{name.title()}Commands", (ResponderCog,), cog)(responder) for name, cog in members.items()]


def _command(
    responder: Responder, request: type[Request], group: app_commands.Group | None
) -> app_commands.Command[Any, ..., None]:
    key, callback = f"command-{slug(request.command)}", _method(request)
    for name, option in request.options().items():
        app_commands.rename(**{name: _text(f"option-{name}")})(callback)
        app_commands.describe(**{name: _text(option_description(request.command, name))})(callback)
        if option.choices:
            choices = [Choice(name=_text(f"{option.words}-{value}"), value=value) for value in option.choices]
            app_commands.choices(**{name: choices})(callback)
        elif option.suggest:
            app_commands.autocomplete(**{name: _suggester(responder, option)})(callback)
    declare = group.command if group else app_commands.command
    command: app_commands.Command[Any, ..., None] = declare(name=_text(key), description=_text(f"{key}.about"))(
        callback
    )
    return app_commands.guild_only(command)


def _method(request: type[Request]) -> Callable[..., Coroutine[Any, Any, None]]:
    """The cog's method for a request, with the signature that discord.py reads its options from."""

    async def method(self: ResponderCog, interaction: discord.Interaction, **options: object) -> None:
        await self.responder.answer(interaction, (request, options))

    own, interaction, _ = inspect.signature(method).parameters.values()
    signature = inspect.Signature([own, interaction, *map(_parameter, request.options().values())])
    method.__signature__ = signature  # type: ignore[attr-defined]
    # discord.py looks at the qualified name to know that the first parameter is `self`.
    method.__qualname__ = f"{ResponderCog.__name__}.{slug(request.command)}"
    return method


def _parameter(option: Option) -> inspect.Parameter:
    kind: Any = _DISCORD_TYPES.get(option.type, option.type)
    if kind in (int, float) and (option.least, option.most) != (None, None):
        least, most = (None if bound is None else kind(bound) for bound in (option.least, option.most))
        kind = app_commands.Range[kind, least, most]
    default = inspect.Parameter.empty if option.required else None
    return inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind)


def _context(interaction: discord.Interaction, option: Option) -> str | None:
    """The option already filled in that this one's suggestions depend on."""
    given = (getattr(interaction.namespace, name) for name in context_options(option.suggest or ""))
    return next((value for value in given if isinstance(value, str)), None)


def _suggester(
    responder: Responder, option: Option
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    async def suggest(interaction: discord.Interaction, current: str) -> list[Choice[str]]:
        if not interaction.guild_id:
            return []
        origin, language = responder.origin(interaction), language_of(interaction.locale)
        try:
            found = await responder.core.suggest(
                origin, option.suggest or "", current, language, _context(interaction, option)
            )
        except Unavailable as error:
            log.warning("No suggestions, as the database failed: %s", error)
            return []
        return [Choice(name=label, value=value) for label, value in found]

    return suggest


def message_command(responder: Responder) -> app_commands.ContextMenu:
    """Make a character, in the Apps menu of a message."""

    async def make_a_character(interaction: discord.Interaction, message: discord.Message) -> None:
        # What a message forwards is in its snapshots.
        parts: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
        # A picture beside a sheet is a portrait.
        files = (one for part in parts for one in part.attachments if not (one.content_type or "").startswith(_MEDIA))
        press = replace(Press.of(ReadPosted(table=0)), values=tuple(part.content for part in parts if part.content))
        await responder.answer(interaction, press, next(files, None))

    return app_commands.guild_only(
        app_commands.ContextMenu(name=_text("menu-make-character"), callback=make_a_character)
    )
