import discord
import pytest
from discord.webhook.async_ import interaction_message_response_params

from bot.cards.model import Button, Card, Choice, Field, Menu, Message
from bot.cogs.embeds import NOBODY, to_json, to_send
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


@pytest.mark.parametrize(
    "message", [Message(Card("Bare"), True), Message(FULL, False, pings=["42"], roles=["43"], above=[Card("Before")])]
)
async def test_an_answer_sent_as_json_is_what_discord_py_would_send(message):
    flags = {"flags": discord.MessageFlags(ephemeral=True)} if message.private else {}
    theirs = interaction_message_response_params(
        type=4, previous_allowed_mentions=NOBODY, **{"content": None, **to_send(message, IDS), **flags}
    ).payload["data"]
    ours = to_json(message, IDS)
    assert theirs == {**ours, "tts": False, "embeds": [{**embed, "flags": 0} for embed in ours["embeds"]]}
