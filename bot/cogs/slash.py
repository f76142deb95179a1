"""Declaring a slash command from its request: names, descriptions, choices and autocomplete."""

import logging
from collections.abc import Callable, Coroutine
from typing import Any, cast

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str
from discord.ext import commands

from bot.cards.writer import slug
from bot.cogs.origins import language_of
from bot.cogs.responder import Responder
from bot.core.suggestions import context_options
from bot.locales import catalog
from bot.requests.base import Option, Request
from bot.storage.errors import Unavailable

log = logging.getLogger(__name__)

Callback = Callable[..., Coroutine[Any, Any, None]]


class ResponderCog(commands.Cog):
    def __init__(self, responder: Responder) -> None:
        self.responder = responder

    async def submit(self, interaction: discord.Interaction, request: type[Request], /, **options: object) -> None:
        await self.responder.answer(interaction, (request, options))


class FrenchTranslator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        key = string.extras.get("key")
        return catalog("fr").text(key) if key and language_of(locale) == "fr" else None


def _text(key: str) -> locale_str:
    return locale_str(catalog("en").text(key), key=key)


def option_description(command: str, option: str) -> str:
    """The key of the command's own words for this option, or else of the usual ones."""
    own = f"command-{slug(command)}.{option}"
    return own if catalog("en").has(own) else f"option-{option}.about"


def group(name: str) -> app_commands.Group:
    return app_commands.Group(
        name=_text(f"command-{name}"), description=_text(f"command-{name}.about"), guild_only=True
    )


def slash(
    request: type[Request], parent: app_commands.Group | None = None
) -> Callable[[Callback], app_commands.Command[Any, ..., None]]:
    def declare(callback: Callback) -> app_commands.Command[Any, ..., None]:
        key = f"command-{slug(request.command)}"
        for name, option in request.options().items():
            app_commands.rename(**{name: _text(f"option-{name}")})(callback)
            app_commands.describe(**{name: _text(option_description(request.command, name))})(callback)
            if option.choices:
                choices = [Choice(name=_text(f"{option.words}-{value}"), value=value) for value in option.choices]
                app_commands.choices(**{name: choices})(callback)
            elif option.suggest:
                app_commands.autocomplete(**{name: _suggester(option)})(callback)
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=_text(key), description=_text(f"{key}.about"), callback=callback, parent=parent
        )
        for name, option in request.options().items():
            # Declared once, on the request, so that the client refuses what the core would.
            if option.type in (int, float):
                command._params[name].min_value = None if option.least is None else option.type(option.least)
                command._params[name].max_value = None if option.most is None else option.type(option.most)
        if parent:
            parent.add_command(command)
        return app_commands.guild_only(command)

    return declare


def _context(interaction: discord.Interaction, option: Option) -> str | None:
    """The option already filled in that this one's suggestions depend on."""
    given = (getattr(interaction.namespace, name) for name in context_options(option.suggest or ""))
    return next((value for value in given if isinstance(value, str)), None)


def _suggester(option: Option) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    async def suggest(interaction: discord.Interaction, current: str) -> list[Choice[str]]:
        if not interaction.guild_id:
            return []
        responder = cast(
            ResponderCog, cast(app_commands.Command[Any, ..., None], interaction.command).binding
        ).responder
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
