"""The character form. Its id says all there is to know, so it may be sent back after a restart."""

from collections.abc import Iterator
from typing import Any

import discord

from bot.cards.forms import inputs, stat_line
from bot.cards.markup import PLAIN
from bot.cards.writer import Writer
from bot.core.views import Form, Outcome
from bot.requests.base import Request
from bot.requests.characters import Create, EditWhole
from bot.requests.press import Press
from bot.rules.systems import SYSTEMS

PREFIX = "toubib:form:"
MAX_TITLE = 45


def modal(form: Form, outcome: Outcome) -> discord.ui.Modal:
    writer, system = Writer(outcome.table.language, PLAIN), outcome.table.system
    custom_id = f"{PREFIX}new:{form.name}"
    if form.character:
        custom_id = Press("rewrite", outcome.table_id, character=form.character.id).encode()
    result = discord.ui.Modal(title=writer.compose("form-title", who=form.name)[:MAX_TITLE], custom_id=custom_id)
    for key, label, value, placeholder in inputs(form, writer, system):
        text: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=key,
            style=discord.TextStyle.paragraph if placeholder else discord.TextStyle.short,
            default=value or None,
            placeholder=placeholder or None,
            required=key in SYSTEMS[system].required_stats,
            max_length=1000 if placeholder else 2,
        )
        result.add_item(discord.ui.Label(text=label, component=text))
    result.stop()
    return result


def _answers(components: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "custom_id" in component:
            yield component["custom_id"], component.get("value") or ""
        yield from _answers([component["component"]] if "component" in component else component.get("components", []))


def typed(data: dict[str, Any]) -> str:
    return stat_line(dict(_answers(data.get("components", []))))


def submission(data: dict[str, Any]) -> tuple[type[Request], dict[str, object]]:
    mode, _, name = data["custom_id"].removeprefix(PREFIX).partition(":")
    return EditWhole if mode == "edit" else Create, {"name": name, "stats": typed(data)}
