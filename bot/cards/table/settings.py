"""A table's settings, with their values in words."""

from bot.cards.drawing import draws
from bot.cards.model import Card, Choice, Field
from bot.cards.writer import Writer
from bot.core.handlers.table.views import HouseRulesForm, SettingsView
from bot.core.views import Outcome
from bot.requests.base import describe
from bot.rules.settings import SharedSettings

_ANSWERS = (("yes", True), ("no", False))


def setting_choices(writer: Writer, settings: SharedSettings, name: str) -> tuple[Choice, ...]:
    """The values that a setting takes, each with what it does if the locales say. A number has none."""
    option, current = describe(name, type(settings).model_fields[name].annotation), getattr(settings, name)
    if option.type is bool:
        return tuple(Choice(word, writer.word("answer", word), "", current is flag) for word, flag in _ANSWERS)
    return tuple(
        Choice(value, writer.mode(value), writer.say(key) if writer.texts.has(key) else "", value == current)
        for value in option.choices
        for key in [f"does-{name}-{value}"]
    )


def _explained(writer: Writer, settings: SharedSettings, name: str) -> list[str]:
    choices = setting_choices(writer, settings, name)
    if not (choices and all(one.about for one in choices)):
        return [writer.say(f"setting-{name}.about")]
    return [writer.compose("labelled", label=f"`{one.label}`", value=one.about) for one in choices]


@draws(SettingsView)
@draws(HouseRulesForm)
def settings_card(view: SettingsView | HouseRulesForm, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card, settings = Card(writer.title(outcome.command), footer=writer.say("settings-footer")), outcome.table.settings
    for name in view.names:
        value, default = getattr(settings, name), type(settings).model_fields[name].default
        line = f"`{name}` = {writer.markup.bold(writer.mode(value))}"
        line += f" ({writer.say('by-default', mode=default)})" if value != default else ""
        card.fields.append(Field(writer.word("setting", name), "\n".join([line, *_explained(writer, settings, name)])))
    return card
