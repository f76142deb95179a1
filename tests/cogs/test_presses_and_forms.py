"""What a press does to the chat, and the forms."""

import pytest

from tests.support.simulated import buttons, latest, menus, pick, press, text, title


@pytest.fixture
async def duel(server):
    """Léa shoots with 6 dice; Bob defends with 3. There is no armour test."""
    channel, gm, (ana, ben, *_) = server.channel, server.gm, server.players
    await ana.slash(
        channel,
        "character create",
        name="Léa",
        stats="STR 3 WIL 3 AGI 4 Firearms 2 Edge 2",
        weapons="Heavy pistol, Sword",
    )
    await ben.slash(channel, "character create", name="Bob", stats="STR 2 WIL 2 AGI 3 LOG 2 Edge 1")
    await gm.slash(channel, "gm rule", name="attack_soak", value="none")
    return channel, gm, ana, ben


def turn_card(channel):
    return latest(channel, lambda message: "End my turn" in buttons(message))


async def test_a_defence_with_real_dice_and_both_sides_edge_stay_on_one_card(server, duel):
    channel, gm, ana, ben = duel
    await gm.slash(channel, "gm setup", round_rolls="ask")
    await gm.slash(channel, "roll", dice="1d6", faces="4")
    server.dice.load([5, 2, 2, 2, 2, 2])
    card = (await gm.slash(channel, "attack", target="Bob", attacker="Léa")).response
    assert (title(card), card.content) == ("Léa attacks: Bob to defend", ben.mention)
    await server.restart()
    form = await press(ben, card, "By hand")
    assert "3 dice" in str(form.modal)
    assert "3 faces, not 2" in text((await ben.submit_modal(form, {"others": "5 5"})).response)
    await ben.submit_modal(await press(ben, card, "By hand"), {"others": "5 2 2"})
    assert (title(card), "entered by hand" in text(card)) == ("Léa hits Bob: 6P", True)
    server.dice.load([5, 2])
    await press(ben, card, "Edge · Defence")
    assert title(card) == "Léa misses Bob"
    assert list(buttons(card)) == ["Edge · Attack · Léa", "Details", "Undo"]
    # This one hits Bob, whose player must be pinged: an edit would not do.
    server.dice.load([5, 5, 2, 2, 2])
    await press(ana, card, "Edge · Attack")
    assert (list(buttons(card)), "Answered" in text(card)) == (["Details", "Undo"], True)
    assert (title(channel.last_message), channel.last_message.content) == ("Léa hits Bob: 7P", ben.mention)


async def test_the_turn_card_changes_weapon_and_range_and_keeps_an_npcs_to_the_gm(server, duel):
    channel, gm, ana, _ = duel
    await gm.slash(channel, "bestiary save", name="Ganger", stats="STR 4 WIL 2", weapons="Shotgun, Knife")
    server.dice.load([6, 6, 1, 1, 4, 4])
    await gm.slash(channel, "combat add", type="Ganger", count=2)
    card = turn_card(channel)
    assert list(menus(card).values())[:2] == [
        ["Ganger 1", "Ganger 2"],
        ["✓ Heavy pistol", "Sword", "Unarmed", "✓ Range: close", "Range: near (−2)"],
    ]
    await pick(ana, card, "Range: near")
    server.dice.load([2] * 4)
    await pick(ana, card, "Ganger 2")
    assert (title(card), "− 2 (near range) = 4 dice" in text(card)) == ("Léa misses Ganger 2", True)
    assert list(buttons(card)) == ["End my turn", "Edge · Attack · Léa", "Details"]
    await pick(ana, card, "Sword")
    assert (next(iter(menus(card))), title(card)) == ("Attack… · Sword", "Léa misses Ganger 2")

    await press(ana, card, "End my turn")
    card = turn_card(channel)
    assert (card.content, next(iter(menus(card).values()))) == (gm.mention, ["Léa", "Bob"])
    assert "Only the GM" in text((await pick(ana, card, "Weapons")).followups[0])
    assert "Only the GM" in text((await press(ana, card, "Weapon")).response)
    armory = (await press(gm, card, "Weapon")).response
    assert title(armory) == "Ganger ×2: Shotgun · 9P"
    await pick(gm, armory, "Knife")
    assert (armory.ephemeral, title(armory)) == (True, "Ganger ×2: Knife · STR/2+1P")
    server.dice.load([5, 2, 2, *[2] * 5, 2, 2, 2])
    await pick(gm, card, "Léa", "Bob")
    # The ping carries what happened.
    assert "Ganger 1 → Léa · 1 vs 0 · 4P" in text(channel.last_message) and "4/10" in text(card)
    assert channel.last_message.content == ana.mention
    public = "".join(text(one) + str(menus(one)) for one in channel.history() if not one.flags.ephemeral)
    assert ("Knife" in public, "Shotgun" in public) == (True, False)


async def test_typed_commands_keep_the_turn_card_a_care_card_and_a_request_true(server, duel):
    channel, gm, ana, ben = duel
    await ana.slash(channel, "combat join", initiative=9)
    await ben.slash(channel, "combat join", initiative=5)
    card = turn_card(channel)
    await gm.slash(channel, "damage", target="Bob", amount="9P")
    assert ("dying" in text(card), "Stabilise Bob" in str(menus(card))) == (True, True)

    await pick(ana, card, "Stabilise Bob")
    turn, card = card, latest(channel)
    assert (title(card), "Stabilise Bob" in str(menus(turn))) == ("Léa tries to stabilise Bob", False)
    await gm.slash(channel, "round next")
    assert (title(turn), buttons(turn), "Roll" in buttons(card)) == ("Léa is done", {}, True)
    await gm.slash(channel, "assist", target="Bob", pool=3)
    assert ("Roll" in buttons(card), "Answered" in text(card)) == (False, True)

    request = (await ana.slash(channel, "damage", target="Bob", amount="8")).response
    assert (title(request), request.content) == ("Léa wants to deal 8P to Bob", gm.mention)
    await gm.slash(channel, "undo")
    assert (buttons(request), "Answered" in text(request)) == ({}, True)


async def test_details_answers_in_private_with_the_figures_for_the_gm_alone(server, duel):
    channel, gm, ana, _ = duel
    await gm.slash(channel, "gm npc", name="Troll", stats="STR 9 WIL 2 physical_max 87")
    card = (await gm.slash(channel, "damage", target="Troll", amount="50P")).response
    assert "badly hurt" in text(card)
    seen = [(await press(user, card, "Details")).response for user in (ana, gm)]
    assert [(one.ephemeral, "50/87" in text(one), "Undo" in buttons(one)) for one in seen] == [
        (True, False, False),
        (True, True, True),
    ]


async def test_a_portrait_is_the_thumbnail_and_commands_are_tappable(server, duel):
    channel, gm, ana, _ = duel
    await ana.slash(channel, "character edit", name="Léa", portrait="https://example.org/léa.png")
    card = (await gm.slash(channel, "damage", target="Léa", amount="10P")).response
    assert card.embeds[0].thumbnail.url == "https://example.org/l%C3%A9a.png"
    assert f"</stabilize:{server.bot.command_ids['stabilize']}>" in text(card)


async def test_help_is_five_commands_for_this_reader_and_a_menu(server):
    channel = server.channel
    player, gm = [(await user.slash(channel, "help")).response for user in (server.players[0], server.gm)]
    assert [one.embeds[0].description.split("\n\n")[1].count("</") for one in (player, gm)] == [5, 5]
    assert ("bestiary" in text(player), "bestiary" in text(gm)) == (False, True)
    await pick(server.players[0], player, "Sheets")
    assert ("</character weapon:" in text(player), "bestiary" in text(player)) == (True, False)


async def test_a_refused_form_opens_again_with_what_was_typed(server):
    channel, ana = server.channel, server.players[0]
    answers = {"name": "Zoé", "stats": "STR 4, WIL 2, Armmure 9"}
    refusal = (await ana.submit_modal(await ana.slash(channel, "character create", name="Zoé"), answers)).response
    assert "Armmure" in text(refusal)
    await server.restart()
    form = await press(ana, refusal, "Correct it")
    assert answers["stats"] in str(form.modal)
    made = await ana.submit_modal(form, {**answers, "stats": "STR 4, WIL 2, Armure 9"})
    assert "Armour 9" in text(made.followups[0]) and not buttons(made.response)


async def test_the_edit_form_holds_the_whole_sheet_and_its_own_character(server, duel):
    channel, gm, ana, _ = duel
    await ana.slash(channel, "character skill", name="Léa", skill="Cuisine", rating=2, attribute="logic", rerolls=1)
    sheet = text((await ana.slash(channel, "status", target="Léa")).response)
    form = await ana.slash(channel, "character edit", name="Léa")
    await ana.submit_modal(
        form, {box["component"]["custom_id"]: box["component"].get("value", "") for box in form.modal["components"]}
    )
    assert "Cuisine 2" in sheet and text((await ana.slash(channel, "status", target="Léa")).response) == sheet

    form = await ana.slash(channel, "character edit", name="Léa")
    await ana.slash(channel, "character create", name="Léandre", stats="STR 5 WIL 5")
    await gm.slash(channel, "character delete", name="Léa")
    assert "has left the table" in text(
        (await ana.submit_modal(form, {"name": "Léa", "stats": "STR 1 WIL 1"})).response
    )
    assert "STR 5" in text((await ana.slash(channel, "status", target="Léandre")).response)


async def test_suggestions_come_from_the_sheet(server, duel):
    channel, _, ana, ben = duel
    values = lambda found: [choice["value"] for choice in found]  # noqa: E731
    assert values(await ana.autocomplete(channel, "attack", "weapon", "", target="Bob")) == [
        "Heavy pistol",
        "Sword",
        "Unarmed",
    ]
    assert values(await ben.autocomplete(channel, "attack", "weapon", "", target="Léa")) == ["Unarmed"]
    assert values(await ana.autocomplete(channel, "roll", "dice", ""))[:2] == ["Firearms", "Defence"]


async def test_a_defence_rolled_by_the_end_of_the_round_takes_its_buttons_away(server, duel):
    channel, gm, _, _ = duel
    await gm.slash(channel, "gm setup", round_rolls="ask")
    server.dice.load([5, 2, 2, 2, 2, 2, 2, 2, 2])
    card = (await gm.slash(channel, "attack", target="Bob", attacker="Léa")).response
    report = (await gm.slash(channel, "round end")).response
    assert ("Defend · Bob" in buttons(card), "Answered" in text(card)) == (False, True)
    assert "**Léa** hits **Bob**" in text(report)


async def test_an_answered_request_stops_waiting_and_a_declined_one_says_what_it_was(server, duel):
    channel, gm, ana, _ = duel
    first = (await ana.slash(channel, "damage", target="Bob", amount="3P")).response
    second = (await ana.slash(channel, "damage", target="Bob", amount="2P")).response
    assert "Waiting for the GM" in text(first)
    await press(gm, first, "Confirm")
    await press(gm, second, "Cancel")
    assert not any("Waiting for the GM" in text(card) for card in (first, second))
    assert (title(second), "Léa wants to deal 2P to Bob" in text(second)) == ("Request dropped", True)


async def test_a_card_that_a_command_takes_back_says_so_and_keeps_only_details(server, duel):
    channel, gm, _, _ = duel
    server.dice.load([5, 5, 5, 2, 2, 2, 2, 2, 2])
    hit = (await gm.slash(channel, "attack", target="Bob", attacker="Léa")).response
    other = (await gm.slash(channel, "gm setup", reminder="1h")).response
    assert len(buttons(hit)) > 2
    await gm.slash(channel, "undo", target="Bob")
    assert (list(buttons(hit)), hit.embeds[0].footer.text) == (["Details"], "↩ Taken back")
    assert "Taken back" not in text(other)
