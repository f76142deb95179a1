"""The form that stands in for a stat line. Discord allows it five inputs."""

from typing import NamedTuple

from bot.cards.characters import gear_lines, stat_values
from bot.cards.looks import LOOKS
from bot.cards.writer import Writer
from bot.core.views import Form
from bot.parsing.printing import write_weapon
from bot.rules.settings import SystemName

OTHERS = "others"


class Input(NamedTuple):
    key: str
    label: str
    value: str
    placeholder: str


def inputs(form: Form, writer: Writer, system: SystemName) -> list[Input]:
    singles = LOOKS[system].form_stats
    sheet = form.character.body.sheet.model_dump() if form.character else {}
    weapons = ", ".join(write_weapon(one, writer.language, system) for one in form.weapons)
    lines = [writer.compose("labelled", label=writer.word("stat", "weapons"), value=weapons)] if weapons else []
    if form.character:
        whole = form.character.body.sheet
        lines = [writer.stats(stat_values(whole, skip=singles)), *gear_lines(writer, whole)]
    others = "\n".join(filter(None, lines))
    return [
        *(Input(stat, writer.word("stat", stat), str(sheet.get(stat, "")), "") for stat in singles),
        Input(OTHERS, writer.say("form-others"), others, writer.word("example-others", system)),
    ]


def stat_line(answers: dict[str, str]) -> str:
    return ", ".join(text if key == OTHERS else f"{key} {text}" for key, text in answers.items() if text.strip())
