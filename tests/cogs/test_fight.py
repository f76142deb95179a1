"""From the first hit to recovery, through the real cogs."""

import discord
import pytest

from tests.support.simulated import buttons, press, text, title


@pytest.fixture
async def party(server):
    ana, bob = server.players[:2]
    await ana.slash(server.channel, "character create", name="Léa", stats="STR 3 WIL 3 edge 1")
    await bob.slash(server.channel, "character create", name="Doc", stats="STR 2 WIL 4 LOG 5 biotech 5")
    return server.channel, server.gm, ana, bob


async def test_hit_agony_stabilisation_and_rest(server, party):
    channel, gm, ana, bob = party
    hit = await gm.slash(channel, "damage", target="lea", amount="11P")
    assert not hit.ephemeral
    assert [text(hit.response).count(f":box_{kind}:") for kind in ("fresh", "over")] == [10, 1]
    assert "11/10 (+11)" in text(hit.response)
    assert "Léa is dying" in text(hit.response)
    assert hit.response.embeds[0].colour.value == 0xED4245

    server.dice.load([2, 2, 3, 4])
    report = (await gm.slash(channel, "round end")).response
    assert "STR 3 + WIL 3 − 2 (rule) = 4 dice" in text(report)
    assert "12/10" in text(report)
    assert report.content == ana.mention
    assert server.sent("/callback")[-1]["data"]["allowed_mentions"] == {"parse": [], "users": [ana.id]}

    card = (await bob.slash(channel, "stabilize", target="Léa", conditions="poor")).response
    assert "LOG 5 + Biotech 5 − 2 (street) − 3 (patient's wounds) = 5 dice" in text(card)
    assert list(buttons(card)) == ["Roll", "Assist", "Cancel", "Details"]
    assert (await press(ana, card, "Roll")).ephemeral
    server.dice.load([5, 6, 5, 2, 3])
    await press(bob, card, "Roll")
    result = channel.last_message
    assert (title(result), "9/10" in text(result), result.content) == ("Léa is stabilised", True, ana.mention)
    assert list(buttons(card)) == ["Details"]

    request = (await ana.slash(channel, "rest", duration="1 jour")).response
    assert (await press(ana, request, "Confirm")).ephemeral
    server.dice.load([6])
    await press(gm, request, "Confirm")
    assert ("8/10" in text(request), "Confirm" in buttons(request)) == (True, False)


async def test_a_player_is_refused_a_gm_command_until_given_the_role(server, party):
    channel, gm, ana, _ = party
    refusal = await ana.slash(channel, "round end")
    assert refusal.ephemeral
    assert "Only the GM" in text(refusal.response)

    role = server.guild.create_role("MJ")
    second_gm = server.guild.add_member(server.env.create_user("second"), roles=[role])
    assert (await second_gm.slash(channel, "round end")).ephemeral
    await gm.slash(channel, "gm setup", role=role, round_rolls="ask")
    await gm.slash(channel, "undo")
    assert not (await second_gm.slash(channel, "round end")).ephemeral
    assert "Manage Server" in text((await second_gm.slash(channel, "gm setup", role=role)).response)


async def test_state_and_buttons_survive_a_restart(server, party):
    channel, gm, ana, _ = party
    await gm.slash(channel, "damage", target="Léa", amount="19P")
    server.dice.load([2, 2, 2, 2])
    report = (await gm.slash(channel, "round end")).response
    await server.restart()
    await server.wait(3 * 86400)
    assert "between life and death" in text((await ana.slash(channel, "status", target="Léa")).response)
    server.dice.load([5, 5, 2, 2])
    assert "holds on" in text((await press(ana, report, "Edge")).response)


async def test_servers_are_apart_and_threads_share_their_channels_table(server, party):
    channel, gm, ana, _ = party
    _, elsewhere, other_gm, _ = server.add_guild()
    assert "Nobody here" in text((await other_gm.slash(elsewhere, "status", target="Léa")).response)

    second = server.guild.create_text_channel("second-campaign")
    await server.env.settle()
    await server.bot.get_channel(second.id).create_thread(name="scene", type=discord.ChannelType.public_thread)
    thread = second.threads[0]
    assert "Léa" in text((await ana.slash(thread, "status")).response)
    await press(gm, (await gm.slash(thread, "gm table")).response, "Confirm")
    await gm.slash(second, "gm setup", system="cyberpunk")
    await ana.slash(thread, "character create", name="Léa", stats="body 4")
    assert "Body 4" in text((await ana.slash(second, "status")).response)
    assert "STR 3" in text((await ana.slash(channel, "status", target="Léa")).response)

    await press(gm, (await gm.slash(second, "gm erase")).response, "Confirm")
    assert "STR 3" in text((await ana.slash(thread, "status", target="Léa")).response)


async def test_undo_asks_before_taking_back_another_channels_change(server, party):
    channel, gm, _, _ = party
    other = server.guild.create_text_channel("other")
    await gm.slash(channel, "damage", target="Léa", amount="3P")
    question = await gm.slash(other, "undo")
    assert question.ephemeral
    assert channel.mention in text(question.response)
    assert "3/10" in text((await gm.slash(other, "status", target="Léa")).response)
    assert "0/10 (−3)" in text((await press(gm, question.response, "Confirm")).followups[0])


async def test_the_table_sees_words_and_the_gm_figures(server, party):
    channel, gm, ana, _ = party
    assert (await gm.slash(channel, "gm npc", name="Ganger", stats="STR 4 WIL 2 physical_max 87", count=2)).ephemeral
    assert await ana.autocomplete(channel, "damage", "target", "g") == []
    hit = await gm.slash(channel, "damage", target="Ganger 1", amount="73P")
    assert not hit.response.ephemeral
    assert "73" not in text(hit.response)
    assert [("73/87" in text(message), message.ephemeral) for message in hit.followups] == [(True, True)]
    suggested = await ana.autocomplete(channel, "damage", "target", "Léa, g")
    assert [choice["value"] for choice in suggested] == ["Léa, Ganger", "Léa, Ganger 1"]


async def test_suggestions_follow_the_tables_system(server):
    channel, gm = server.channel, server.gm
    methods = lambda found: [choice["value"] for choice in found]  # noqa: E731
    assert methods(await gm.autocomplete(channel, "heal", "method", "")) == ["biotech", "spell", "autodoc"]
    assert methods(await gm.autocomplete(channel, "gm rule", "value", "", name="essence_penalty")) == [
        "fraction",
        "bands",
    ]
    assert len(await gm.autocomplete(channel, "rules", "topic", "")) == 25
    await gm.slash(channel, "gm setup", system="cyberpunk")
    assert methods(await gm.autocomplete(channel, "heal", "method", "chir")) == ["surgery"]


async def test_a_form_creates_then_edits_a_character(server):
    channel, ana = server.channel, server.players[0]
    form = await ana.slash(channel, "character create", name="Zoé")
    await server.restart()
    made = await ana.submit_modal(form, {"name": "Zoé", "stats": "STR 4 WIL 2 Essence 4,5 éveillé edge 2"})
    assert "STR 4 · WIL 2 · AGI 3 · LOG 3 · CHA 3 · Essence 4.5 · awakened" in text(made.response)

    form = await ana.slash(channel, "character edit", name="zoe")
    assert "CHA 3, Edge 2, Essence 4.5, Anarchy 3, awakened" in str(form.modal)
    edited = await ana.submit_modal(form, {"name": "Zoé", "stats": "STR 5 WIL 2 Edge 2"})
    assert 'STR 5 · WIL 2 · AGI 3 · LOG 3 · CHA 3"' in text(edited.response)


async def test_users_text_pings_nobody_and_makes_no_markup(server):
    name = "@everyone <@1> **x** [a](https://b.example) `y`"
    made = await server.players[0].slash(server.channel, "character create", name=name, stats="STR 3 WIL 3")
    shown = made.response.embeds[0].description
    assert not made.response.content
    assert [raw for raw in ("@everyone", "<@1>", "**x**", "[a]", "://", "`y`") if raw in shown] == []
    assert server.sent("/callback")[-1]["data"]["allowed_mentions"] == {"parse": []}


async def test_an_export_is_imported_on_another_server(server, party):
    channel, gm, _, _ = party
    await gm.slash(channel, "damage", target="Léa", amount="4P")
    export = await gm.slash(channel, "gm export")
    assert export.ephemeral
    data = await export.response.attachments[0].read()
    _, elsewhere, other_gm, _ = server.add_guild()
    await other_gm.slash(elsewhere, "gm import", file=("table.json", data))
    assert "4/10" in text((await other_gm.slash(elsewhere, "status", target="Léa")).response)
    too_large = await other_gm.slash(elsewhere, "gm import", file=("big.csv", b"a" * (5 * 2**20 + 1)))
    assert "5 MiB" in text(too_large.response)


async def test_history_turns_its_pages_in_place(server, party):
    channel, gm, _, _ = party
    for _ in range(6):
        await gm.slash(channel, "roll", dice="1d6")
    page = (await gm.slash(channel, "history")).response
    assert "Page 1 of 2" in text(page)
    await press(gm, page, "Older")
    assert "Page 2 of 2" in text(page)
    assert "Léa" in text(page)
