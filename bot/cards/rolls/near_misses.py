"""The card that offers to correct a misspelt skill."""

from bot.cards.drawing import draws
from bot.cards.model import Button, Card
from bot.cards.writer import Writer
from bot.core.handlers.rolls.near_misses import RollSuggested
from bot.core.views import Outcome
from bot.requests.controls.rolls import AcceptRoll
from bot.requests.press import Press


@draws(RollSuggested)
def suggestion_card(view: RollSuggested, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    line = writer.compose(
        "refusal-unknown-skill-near", text=writer.quote(view.text), meant=writer.label("stat", view.meant)
    )
    press = Press.of(AcceptRoll(table=outcome.table_id, draft=outcome.entry or 0))
    label = writer.compose("button-accept-roll", meant=writer.bare.label("stat", view.meant))
    return Card(
        writer.say("title-refused"), [line], tone="refused", buttons=[Button(press, label, "confirm", (), "success")]
    )
