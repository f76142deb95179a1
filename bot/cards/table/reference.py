"""Rules and settings. The docs are written from the same texts."""

from collections.abc import Iterator

from bot.cards.drawing import draws
from bot.cards.model import Card, Field
from bot.cards.writer import Writer
from bot.core.handlers.table.views import RulesView, SetupView
from bot.core.topics import ORIGINS, SETTING_RULES, TOPIC_OF
from bot.core.views import Outcome
from bot.rules.settings import SharedSettings

MOST_SEE_ALSO = 6


def rule_parts(writer: Writer, rule: str, settings: SharedSettings) -> Iterator[tuple[str, str]]:
    """Each part of a rule, under its label."""
    for origin in ORIGINS:
        if writer.texts.has(key := f"rule-{rule}.{origin}"):
            yield writer.word("origin", origin), writer.say(key)
    for name, owner in SETTING_RULES.items():
        if owner == rule:
            value = writer.mode(getattr(settings, name))
            yield writer.say("origin-setting"), f"{writer.word('setting', name)} (`{name}`) = {value}"


def _title(writer: Writer, rule: str) -> str:
    return f"{rule} · {writer.say(f'rule-{rule}')}"


@draws(RulesView)
def rules_card(view: RulesView, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(
        writer.heading(writer.word("topic", view.topic)), footer=writer.say(f"credit-{view.system or 'shared'}")
    )
    if view.system not in (None, outcome.table.system):
        card.lines.append(writer.say("rules-of-other-system", system=view.system))
    for rule in (rule for rule in view.rules if TOPIC_OF[rule] == view.topic):
        parts = rule_parts(writer, rule, outcome.table.settings)
        card.lines += (
            *[""] * bool(card.lines),
            writer.markup.bold(_title(writer, rule)),
            *(writer.compose("labelled", label=writer.markup.bold(label), value=text) for label, text in parts),
        )
    if elsewhere := [_title(writer, rule) for rule in view.rules if TOPIC_OF[rule] != view.topic]:
        card.fields.append(Field(writer.say("rules-see-also"), "\n".join(elsewhere[:MOST_SEE_ALSO])))
    return card


@draws(SetupView)
def setup_card(view: SetupView, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    table = outcome.table
    place = writer.markup.channel(view.channel) if view.channel else writer.say("whole-server")
    rows = {
        "scope": f"{writer.quote(view.name)} · {place}" if view.name else place,
        "system": writer.word("system", table.system),
        "language": writer.word("language", table.language),
        "role": writer.markup.role(view.gm_role) if view.gm_role else writer.say("no-gm-role"),
        "door": writer.word("door", table.door),
        "round_rolls": writer.word("round_rolls", table.round_rolls),
        "reminder": writer.after(table.reminder) if table.reminder else writer.say("no-reminder"),
        "clock": writer.duration(table.clock),
    }
    labelled = ((writer.markup.bold(writer.say(f"setup-{name}")), value) for name, value in rows.items())
    return Card(writer.title(outcome.command), [writer.compose("labelled", label=a, value=b) for a, b in labelled])
