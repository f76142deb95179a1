"""The newcomer's card, on which the GM admits or refuses a player."""

from bot.cards.model import Button, Card
from bot.cards.writer import Writer
from bot.core.views import Newcomer
from bot.requests.controls.table import Admit, Refuse, user_mark
from bot.requests.press import Press


def door_buttons(writer: Writer, newcomer: Newcomer, table: int) -> list[Button]:
    where, name = {"table": table, "newcomer": user_mark(newcomer.user)}, newcomer.character.name
    return [
        Button(Press.of(Admit(**where)), f"{writer.say('button-admit')} · {name}", "admit", (name,), "success", 0),
        Button(Press.of(Refuse(**where)), f"{writer.say('button-refuse')} · {name}", "refuse", (name,), "danger", 0),
    ]


def newcomer_card(writer: Writer, newcomer: Newcomer, table: int) -> Card:
    return Card(
        writer.flat.compose("newcomer-title", name=writer.flat.quote(newcomer.character.name)),
        [writer.say("newcomer", user=newcomer.user, name=newcomer.character.name)],
        footer=writer.say("awaits-gm"),
        buttons=door_buttons(writer, newcomer, table),
    )
