"""Forms: a character's sheet, and real dice. A form's id says all there is to know, so it outlives a restart."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

import discord

from bot.cards.fitting import clip, width
from bot.cards.forms import OTHERS, Input, inputs, stat_line
from bot.cards.markup import PLAIN
from bot.cards.model import Button, Message
from bot.cards.replies import writer_for
from bot.cogs.delivery import DISCORD_FAULTS, lost
from bot.cogs.markup import DISCORD
from bot.core.views import FacesForm, Form, Outcome, Refused
from bot.requests.base import Request
from bot.requests.characters import Create, EditWhole
from bot.requests.press import Press
from bot.rules.systems import SYSTEMS

PREFIX = "toubib:form:"
MAX_TITLE, MAX_ID, MAX_TEXT = 45, 100, 4000
NAME = "name"
DRAFTS_KEPT = 500


@dataclass(frozen=True)
class Blank:
    """A form, before it is sent."""

    id: str
    title: str
    inputs: list[Input]
    required: frozenset[str]

    def filled(self, answers: Mapping[str, str]) -> "Blank":
        return replace(self, inputs=[one._replace(value=answers.get(one.key, one.value)) for one in self.inputs])

    def as_modal(self) -> discord.ui.Modal:
        result = discord.ui.Modal(title=clip(self.title, MAX_TITLE), custom_id=self.id)
        for key, label, value, placeholder in self.inputs:
            text: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
                custom_id=key,
                style=discord.TextStyle.paragraph if key == OTHERS else discord.TextStyle.short,
                default=value or None,
                placeholder=clip(placeholder, MAX_ID) or None,
                required=key in self.required,
                max_length=MAX_TEXT if placeholder else 2,
            )
            result.add_item(discord.ui.Label(text=label, component=text))
        result.stop()
        return result


def modal(outcome: Outcome) -> Blank | None:
    """None if the outcome calls for no form, or for one that could not hold the sheet."""
    view, writer, system = outcome.view, writer_for(outcome, PLAIN, private=True), outcome.table.system
    if isinstance(view, FacesForm):
        box = Input(OTHERS, writer.say("form-faces", count=view.count), "", " ".join("561423"[: min(view.count, 6)]))
        return Blank(view.press.encode(), writer.say("form-faces-title"), [box], frozenset([OTHERS]))
    if not isinstance(view, Form):
        return None
    boxes, required = inputs(view, writer, system), frozenset((NAME, *SYSTEMS[system].required_stats))
    id_ = (
        Press("rewrite", outcome.table_id, character=view.character.id).encode()
        if view.character
        else f"{PREFIX}new:{view.name}"
    )
    if width(id_) > MAX_ID:
        # A name full of emoji does not fit in the id, and takes the place of the fourth stat.
        id_, boxes = f"{PREFIX}new:", [Input(NAME, writer.word("option", NAME), view.name, NAME), *boxes[:3], boxes[-1]]
    fit = all(width(box.value) <= MAX_TEXT for box in boxes)
    return Blank(id_, writer.compose("form-title", who=view.name), boxes, required) if fit else None


def _answers(components: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "custom_id" in component:
            yield component["custom_id"], component.get("value") or ""
        yield from _answers([component["component"]] if "component" in component else component.get("components", []))


def typed(data: dict[str, Any]) -> str:
    return stat_line({key: text for key, text in _answers(data.get("components", [])) if key != NAME})


def submission(data: dict[str, Any]) -> tuple[type[Request], dict[str, object]]:
    mode, _, name = data["custom_id"].removeprefix(PREFIX).partition(":")
    name = name or dict(_answers(data.get("components", []))).get(NAME, "")
    return EditWhole if mode == "edit" else Create, {"name": name, "stats": typed(data)}


class Drafts:
    """Each user's last form and, if it was refused, what they had typed in it."""

    def __init__(self) -> None:
        self._forms: dict[tuple[int | None, int], tuple[Blank, dict[str, str]]] = {}

    async def open(self, interaction: discord.Interaction, form: Blank) -> None:
        key = (interaction.guild_id, interaction.user.id)
        last, answers = self._forms.pop(key, (form, {}))
        answers = answers if (last.id, last.title) == (form.id, form.title) else {}
        self._forms[key] = form, answers
        if len(self._forms) > DRAFTS_KEPT:
            del self._forms[next(iter(self._forms))]
        try:
            await interaction.response.send_modal(form.filled(answers).as_modal())
        except DISCORD_FAULTS as error:
            lost(interaction, error)

    def last(self, interaction: discord.Interaction) -> Blank | None:
        form, answers = self._forms.get((interaction.guild_id, interaction.user.id), (None, None))
        return form if answers else None

    def note(self, interaction: discord.Interaction, outcome: Outcome, message: Message) -> None:
        """A refused form's card says what was typed, and opens the form again with it."""
        if interaction.type is not discord.InteractionType.modal_submit:
            return
        data, key = cast(dict[str, Any], interaction.data), (interaction.guild_id, interaction.user.id)
        form, _ = self._forms.pop(key, (None, None))
        if isinstance(outcome.view, Refused):
            writer = writer_for(outcome, DISCORD, private=True)
            message.card.lines.append(writer.compose("form-kept", text=DISCORD.escape(clip(typed(data), 1200))))
            if form and form.id == data["custom_id"]:
                self._forms[key] = form, dict(_answers(data.get("components", [])))
                message.card.buttons.append(
                    Button(Press("reopen", 0), writer.say("button-reopen"), "reopen", (), "primary")
                )
