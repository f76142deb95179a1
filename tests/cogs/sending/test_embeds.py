from types import SimpleNamespace

import discord
import pytest

from bot.cards.model import Button, Card, Choice, Field, Menu, Message
from bot.cogs.sending.embeds import posted, to_send
from bot.requests.press import Press

IDS = {"heal": 7}
FULL = Card(
    "Léa is dying",
    ["Try `/heal`."],
    [Field("Léa", "Or `/heal Léa`.")],
    "dying",
    "Waiting",
    [Button(Press("details", 1, entry), "Details", "details") for entry in range(6)],
    [Menu(Press("strike", 1), "Attack…", "attack", (Choice("2", "Troll"),))],
    "https://example.org/lea.png",
)


def read_back(message):
    """As Discord returns it with a press."""
    sent = to_send(message, IDS)
    rows = [discord.ActionRow(row) for row in sent["view"].to_components()]
    return posted(SimpleNamespace(flags=discord.MessageFlags(), embeds=sent["embeds"], components=rows))


async def test_a_menu_has_a_row_of_its_own_and_buttons_go_five_to_a_row():
    sent = to_send(Message(FULL, False, pings=["42"], roles=["43"]), IDS)
    assert [len(row["components"]) for row in sent["view"].to_components()] == [1, 5, 1]
    assert (sent["content"], sent["embeds"][0].description) == ("<@42> <@&43>", "Try </heal:7>.")
    assert read_back(Message(FULL, False)).presses == (*(one.press for one in FULL.buttons), FULL.menus[0].press)


@pytest.mark.parametrize(
    ("tone", "press", "is_turn_card"),
    [
        ("info", Press("next", 1, 5), True),
        ("turn", Press("details", 1, 5), False),
        ("info", Press("next", 1, 5, character=2), False),
    ],
    ids=["whatever its colour", "not for its colour", "nor a reminder"],
)
async def test_a_turn_card_is_known_by_its_controls(tone, press, is_turn_card):
    card = Card("Léa’s turn", tone=tone, buttons=[Button(press, "Press", press.action)])
    found = read_back(Message(card, False, above=[Card("Before")]))
    assert (found.message().is_turn_card, len(found.cards)) == (is_turn_card, 1 if is_turn_card else 2)
