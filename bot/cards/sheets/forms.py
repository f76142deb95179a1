"""Forms: a sheet, a name, the house rules, real dice. Discord allows each five inputs."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.cards.drawing import draws
from bot.cards.model import Button, Card, Choice
from bot.cards.report.characters import stat_values
from bot.cards.sheets.counters import counter_words
from bot.cards.table.settings import setting_choices
from bot.cards.writer import Writer
from bot.core.handlers.sheets.views import Draft, RenameForm, SheetForm
from bot.core.handlers.table.views import HouseRulesForm
from bot.core.views import FacesForm, Outcome
from bot.parsing.fields.printing import write_skill, write_weapon
from bot.parsing.names import printable
from bot.requests.controls.sheets import RenameSheet as Rename
from bot.requests.controls.table import HouseRules, NewSheet
from bot.requests.press import Press
from bot.rules.sheets.gear import Equipped

# The one input of the form for real dice, and the last of a sheet's form in earlier releases.
OTHERS = "others"


class Input(NamedTuple):
    key: str
    label: str
    value: str = ""
    placeholder: str = ""
    kind: Literal["line", "text", "file"] = "line"
    about: str = ""
    required: bool = False
    # With these, it is a menu.
    choices: tuple[Choice, ...] = ()


class Blank(NamedTuple):
    """A form, before it is filled in."""

    press: Press
    title: str
    inputs: list[Input]


def blank_for(outcome: Outcome, writer: Writer) -> Blank | None:
    """The form that the outcome opens, if any."""
    view, table = outcome.view, outcome.table_id
    match view:
        case SheetForm():
            title = writer.compose("form-title", who=view.name) if view.name else writer.title("character create")
            return Blank(view.press, title, list(_sheet_inputs(view, writer)))
        case RenameForm():
            press = Press.of(Rename(table=table, subject=view.character.id))
            return Blank(press, writer.say("button-rename"), [_name_input(writer, view.character.name)])
        case HouseRulesForm():
            inputs = [_setting_input(writer, outcome, name) for name in view.names]
            return Blank(Press.of(HouseRules(table=table)), writer.title(outcome.command), inputs)
        case FacesForm():
            label, example = writer.say("form-faces", count=view.count), " ".join("561423"[: view.count])
            box = Input(OTHERS, label, placeholder=example, kind="text", required=True)
            return Blank(view.press, writer.say("form-faces-title"), [box])
    return None


def _name_input(writer: Writer, name: str) -> Input:
    return Input("name", writer.say("form-name"), name, writer.say("form-name.example"), required=True)


def _sheet_inputs(form: SheetForm, writer: Writer) -> Iterator[Input]:
    draft = form.draft
    if form.one_box:
        yield Input("stats", writer.say("form-text"), draft.stats, kind="text", required=True)
        return
    if form.character:
        sheet = written(writer, form.character.body.sheet)
        draft = Draft(*("\n".join(filter(None, texts)) for texts in zip(sheet, draft, strict=True)))
    takes_a_file = form.press.command == NewSheet.command and not (draft.notes or draft.stats)
    # A file may bring the name.
    yield _name_input(writer, form.name)._replace(required=not takes_a_file)
    for key, text in draft._asdict().items():
        if key != "notes" or not takes_a_file:
            example = _sample(writer, key)
            yield Input(key, writer.say(f"form-{key}"), text, example, "text")
    if takes_a_file:
        yield Input("file", writer.say("form-file"), kind="file", about=writer.say("form-file.about"))


def _sample(writer: Writer, key: str) -> str:
    """An input's example text, from the table's own game if it gives one."""
    keys = (f"sample-{key}-{writer.system}", f"example-{key}-{writer.system}", f"sample-{key}")
    return next((writer.say(one).replace("`", "") for one in keys if writer.texts.has(one)), "")


def _setting_input(writer: Writer, outcome: Outcome, name: str) -> Input:
    settings, own = outcome.table.settings, f"house-{name}"
    return Input(
        name,
        writer.word("setting", name),
        str(getattr(settings, name)),
        about=writer.say(own if writer.texts.has(own) else f"setting-{name}.about"),
        required=True,
        choices=setting_choices(writer, settings, name),
    )


def written(writer: Writer, sheet: Equipped) -> Draft:
    """A sheet as the form's texts, written so that it reads back the same."""
    counters = ", ".join(counter_words(writer.bare, sheet))
    listed = counters and "\n" + writer.compose("labelled", label=writer.say("stat-counters"), value=counters)
    return Draft(
        writer.stats(stat_values(sheet)) + listed,
        ", ".join(write_skill(skill, writer.language, writer.system) for skill in sheet.trained),
        ", ".join(write_weapon(weapon, writer.language, writer.system) for weapon in sheet.weapons),
        sheet.notes,
    )


def stat_line(answers: dict[str, str]) -> str:
    """The stats of a form that has `OTHERS`, as one line. Each of its other inputs is one stat."""
    return ", ".join(text if key == OTHERS else f"{key} {text}" for key, text in answers.items() if text.strip())


@draws(SheetForm)
def sheet_form_card(view: SheetForm, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    """Stands in for the form in the terminal, and when it is too late to open one."""
    example = ("example-stats", outcome.table.system)
    lines = [writer.say("stats-wanted" if view.name else "sheet-wanted", name=view.name, example=example)]
    lines += (
        writer.compose("labelled", label=writer.say(f"form-{key}"), value=writer.markup.escape(printable(text)))
        for key, text in view.draft._asdict().items()
        if text
    )
    button = Button(view.press, writer.say("button-open-form"), "form", (), "primary")
    return Card(writer.say("title-refused"), lines, tone="refused", buttons=[button])


@draws(RenameForm)
def rename_form_card(view: RenameForm, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    return Card(writer.say("title-refused"), [writer.say("name-wanted")], tone="refused")
