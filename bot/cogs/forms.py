"""Forms, to and from Discord. A form's id is its whole request, so it still works after a restart."""

from collections.abc import Iterator
from typing import Any

import discord

from bot.cards.fitting import MAX_CHOICE, clip, width
from bot.cards.markup import PLAIN
from bot.cards.replies import writer_for
from bot.cards.sheets.forms import OTHERS, Blank, Input, blank_for, stat_line
from bot.cogs.sending.deadline import DISCORD_FAULTS, lost
from bot.core.views import Outcome
from bot.requests.base import Request
from bot.requests.characters import Create, EditWhole

# How the id of a sheet's form began in earlier releases.
PREFIX = "toubib:form:"
MAX_LABEL, MAX_TEXT = 45, 4000
Payload = dict[str, Any]


def modal(outcome: Outcome) -> discord.ui.Modal | None:
    """The form that this outcome opens. None if it opens none, or if the sheet is too long for one."""
    blank = blank_for(outcome, writer_for(outcome, PLAIN, private=True))
    return _as_modal(blank) if blank and all(width(one.value) <= MAX_TEXT for one in blank.inputs) else None


async def open_form(interaction: discord.Interaction, form: discord.ui.Modal) -> None:
    try:
        await interaction.response.send_modal(form)
    except DISCORD_FAULTS as error:
        lost(interaction, error)


def _as_modal(blank: Blank) -> discord.ui.Modal:
    result = discord.ui.Modal(title=clip(blank.title, MAX_LABEL), custom_id=blank.press.encode())
    for one in blank.inputs:
        about = clip(one.about, MAX_CHOICE) or None
        result.add_item(discord.ui.Label(text=clip(one.label, MAX_LABEL), description=about, component=_component(one)))
    # discord.py keeps a form in memory unless it is finished.
    result.stop()
    return result


def _component(box: Input) -> discord.ui.Item[discord.ui.Modal]:
    if box.choices:
        options = [
            discord.SelectOption(
                label=one.label, value=one.value, description=clip(one.about, MAX_CHOICE) or None, default=one.chosen
            )
            for one in box.choices
        ]
        return discord.ui.Select(custom_id=box.key, options=options, required=box.required)
    if box.kind == "file":
        return discord.ui.FileUpload(custom_id=box.key, required=box.required, max_values=1)
    return discord.ui.TextInput(
        custom_id=box.key,
        style=discord.TextStyle.paragraph if box.kind == "text" else discord.TextStyle.short,
        default=box.value or None,
        placeholder=clip(box.placeholder, MAX_CHOICE) or None,
        required=box.required,
        max_length=MAX_TEXT,
    )


def _answers(components: list[Payload]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "custom_id" in component:
            yield component["custom_id"], component.get("value") or "".join(component.get("values") or ())
        yield from _answers([component["component"]] if "component" in component else component.get("components", []))


def values(data: Payload) -> tuple[str, ...]:
    """What was filled in, as the form's control reads it."""
    answers = dict(_answers(data["components"]))
    return (stat_line(answers),) if OTHERS in answers else tuple(f"{key}={text}" for key, text in answers.items())


def attachment(interaction: discord.Interaction, data: Payload) -> discord.Attachment | None:
    """The file sent with a form. discord.py builds it only for the forms that it keeps in memory."""
    sent = data.get("resolved", {}).get("attachments", {}).values()
    return next((discord.Attachment(data=one, state=interaction._state) for one in sent), None)


def submission(data: Payload) -> tuple[type[Request], dict[str, object]]:
    """The command and options of a sheet's form that an earlier release opened."""
    mode, _, name = data["custom_id"].removeprefix(PREFIX).partition(":")
    answers = dict(_answers(data.get("components", [])))
    name = answers.pop("name", name)
    return EditWhole if mode == "edit" else Create, {"name": name, "stats": stat_line(answers)}
