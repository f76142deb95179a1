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
    press = Press.of(AcceptRoll(table=outcome.table_id, draft=outcome.entry or 0))
    label = writer.bare.say("button-accept-roll", stat=view.refusal.values["stat"])
    button = Button(press, label, "confirm", (), "success")
    return Card(writer.say("title-refused"), [writer.refusal(view.refusal)], tone="refused", buttons=[button])
