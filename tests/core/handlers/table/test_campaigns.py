"""A campaign over several channels, and two campaigns on one server."""

from dataclasses import replace

import pytest

from tests.support.tables import actions, sitting


def go(table, channel, name="", *, thread_of=None):
    table.origin = replace(table.origin, channel=channel, home=thread_of or channel, channel_name=name)


@pytest.fixture
async def server():
    """Léa plays at the server's table in channel 1, and Vi at the table Neon in channel 2."""
    async with sitting(channel=1, home=1) as table:
        await table.do("/start", ":click style post", "/character create Léa STR 3 WIL 3")
        go(table, 2, "neon")
        await table.do("/gm table name:Neon", "/character create Vi STR 3 WIL 3")
        go(table, 3, "dice")
        yield table


async def test_a_joined_channel_shares_the_table_until_it_is_detached(server):
    assert [one.value for one in await server.core.suggest(server.origin, "table", "ne", "en")] == ["Neon"]
    await server.do("/gm table name:néon", "/damage Vi 1P")
    await server.refused("/gm table name:Neon", "already-joined")
    assert "Nothing is erased" in (await server.do("/gm erase")).text
    await server.do(":click confirm")
    assert list(await server.characters()) == ["Léa"]
    go(server, 2)
    assert await server.boxes("Vi") == [1]


async def test_erasing_a_table_frees_the_channels_that_had_joined_it(server):
    await server.do("/gm table name:Neon")
    go(server, 2)
    await server.do("/gm erase", ":click confirm")
    go(server, 3)
    assert list(await server.characters()) == ["Léa"]


async def test_a_new_table_takes_its_channels_name_and_the_style_of_play(server):
    go(server, 4, "neon")
    assert "neon 2" in (await server.do("/gm table")).text
    state = await server.state()
    assert (state.settings.quick_turns, state.settings.turn_order, state.reminder) == (True, "sides", 86400)
    assert await server.characters() == {}
    await server.refused("/gm table name:Neon", "channel-has-table")


async def test_only_a_tables_gm_joins_a_channel_to_it_and_never_anothers_channel(server):
    await server.do("/gm setup role:ana")
    go(server, 2)
    await server.do("/gm setup role:bo", ":as ana")
    go(server, 3)
    await server.refused("/gm table name:Neon", "table-of-another-gm")
    await server.do(":as bo")
    await server.refused("/gm table name:Other", "gm-only")
    go(server, 1)
    await server.refused("/gm table name:Neon", "channel-of-another-gm")
    go(server, 3)
    await server.do("/gm table name:Neon", "/damage Vi 1P")


async def test_start_in_another_channel_names_nobody_and_offers_a_separate_campaign(server):
    assert "separate" not in actions(await server.do(":as ana", "/start"))
    card = await server.do(":as gm", "/start")
    assert "Léa" not in card.text and "played elsewhere" in card.text
    assert "separate" not in actions(await server.do(":click separate"))
    await server.do(":as ana", ":click archetype mage")
    assert list(await server.characters()) == ["Mage"]


async def test_a_separate_campaign_asks_first_where_a_party_plays(server):
    go(server, 1, "general")
    assert "Léa" in (await server.do("/start")).text
    await server.do(":click separate")
    assert list(await server.characters()) == ["Léa"]
    await server.do(":click confirm")
    assert await server.characters() == {}


async def test_a_channels_table_from_before_names_can_be_given_one(server):
    def forget_the_name(store):
        store.tables.save(store.tables.open(0, 2, None)[0]._replace(name=None))

    await server.core.database.write(forget_the_name)
    go(server, 2, "old")
    await server.do("/gm table")
    go(server, 3)
    await server.do("/gm table name:old", "/status Vi")


async def test_a_table_for_a_threads_channel_is_asked_for_first():
    async with sitting(channel=8, home=7) as table:
        asked = await table.do("/character create Léa STR 3 WIL 3", "/gm table")
        assert ("#7" in asked.text, list(await table.characters())) == (True, ["Léa"])
        await table.do(":click confirm")
        assert await table.characters() == {}
        await table.do("/undo", ":click confirm")
        assert list(await table.characters()) == ["Léa"]


async def test_a_channels_table_is_set_up_like_the_servers(party):
    await party.do("/gm setup round_rolls:ask reminder:2h language:fr")
    party.origin = replace(party.origin, home=7)
    await party.do("/gm table")
    table = await party.state()
    assert (table.round_rolls, table.reminder, table.language, await party.characters()) == ("ask", 7200, "fr", {})
