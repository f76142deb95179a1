"""The welcome card and its forms, on Discord."""

import pytest

from tests.support.simulated import latest, menus, pick, press, text, title


async def test_picks_edit_the_welcome_card_until_the_first_turn(server):
    channel, gm = server.channel, server.gm
    await gm.slash(channel, "start")
    card = latest(channel)
    assert len(menus(card)) == 4
    for player, name in zip(server.players, ("Samurai", "Mage", "Medic", "Decker"), strict=True):
        sheet = (await pick(player, card, name)).followups[0]
        assert (sheet.ephemeral, f"<@{player.id}>" in text(card)) == (True, True)
    await player.submit_modal(await press(player, sheet, "Rename"), {"name": "Zéro"})
    await pick(gm, card, "Ganger")
    assert "Round 1" in text(card) and "Zéro" in text(card)
    assert "Ganger" in text(latest(channel)) and latest(channel).id != card.id


async def test_the_cards_forms_take_a_file_and_the_house_rules(server):
    channel, gm, ana = server.channel, server.gm, server.players[0]
    await gm.slash(channel, "start")
    card = latest(channel)
    await ana.submit_modal(await press(ana, card, "Make my own"), {"file": ("kim.txt", b"Kim\nSTR 4 WIL 2")})
    assert "Kim" in text(card) and "Kim" in title(latest(channel))

    form = await press(gm, card, "House rules")
    assert "any complication infects" in str(form.modal["components"][0])
    answers = {
        box["custom_id"]: [one["value"] for one in box["options"] if one["default"]]
        for box in (label["component"] for label in form.modal["components"])
    }
    changed = (await gm.submit_modal(form, {**answers, "recovery_complication": ["no-hit"]})).response
    assert [field.name for field in changed.embeds[0].fields] == ["Recovery complications"]


@pytest.mark.parametrize("forwarded", [False, True])
async def test_a_posted_sheet_opens_the_form_from_the_apps_menu(server, forwarded):
    channel, ana = server.channel, server.players[0]
    posted = await ana.send(channel, "Kim\nFOR 4 VOL 2\nArmes : Katana")
    posted = await ana.forward(posted, channel) if forwarded else posted
    form = await ana.context_menu(channel, "Make a character", posted)
    inputs = [label["component"] for label in form.modal["components"]]
    made = await ana.submit_modal(form, {box["custom_id"]: box.get("value", "") for box in inputs})
    assert "Kim" in title(made.response) and "Katana" in text(made.response)
