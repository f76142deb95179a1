"""T16: a split party."""

import pytest

from bot.rules.limits import MAX_SCENES
from tests.support.tables import everything, sitting


@pytest.fixture
async def split(party):
    """Léa fights a sniper on the roof, where the GM is typing. Doc stays behind."""
    await party.do(":in roof", "/scene open target:Léa name:Roof", "/combat add Ganger name:Sniper")
    return party


async def scenes_of(table, *names):
    return [(await table.status(name))["scene"] for name in names]


async def test_a_table_has_fifty_scenes_at_most(party):
    for number in range(1, MAX_SCENES):
        await party.do(f":in room {number}", "/scene open")
    await party.do(":in attic")
    assert "50" in await party.refused("/scene open", "too-many-scenes")
    await party.do("/scene close name:room 7", "/scene open")


async def test_a_scene_whose_channel_is_gone_is_listed_and_closed_from_anywhere(split):
    assert "Roof" in (await split.do(":in main", "/scene list")).text
    await split.refused("/scene close name:Roof", "end-combat-first")
    await split.do("/combat end scene:Roof", "/scene close name:Roof")
    assert await scenes_of(split, "Léa", "Sniper") == ["main", "main"]


async def test_a_command_plays_in_the_scene_of_those_it_names(split):
    await split.do(":in main", "/damage Léa 2P")
    assert "2P" not in (await split.do("/history")).text.replace(" ", "")
    await split.refused("/damage target:Léa, Doc amount:1P")
    await split.do("/damage party 1P")
    assert await split.boxes("Léa", "Doc") == [2, 1]
    await split.do(":in roof", "/undo")
    assert await split.boxes("Léa", "Doc") == [0, 1]


async def test_opening_moving_and_closing_are_undone_whole(party):
    states = []
    for line in ("/scene open target:Léa name:Roof", "/scene add Doc", "/scene close"):
        states.append((await party.state(), await party.characters()))
        await party.do(":in roof", line)
    for state in reversed(states):
        await party.do("/undo")
        assert (await party.state(), await party.characters()) == state


async def test_one_who_moves_keeps_the_time_left_and_the_table_hears_of_the_clocks(party):
    await party.do(":in roof", "/scene open target:Léa name:Roof", "/patch Léa stim", ":in main", "/time 5h")
    assert "5 h behind" in (await party.do("/scene add Léa")).text
    assert "stim" in (await party.status("Léa"))["effects"]
    await party.do("/time 2h")
    assert "stim" not in (await party.status("Léa"))["effects"]


async def test_a_player_moves_their_own_character_and_asks_for_one_who_is_wounded(party):
    await party.do("/damage Doc 2P", ":in roof", "/scene open", ":as ana", "/scene add Léa")
    await party.refused("/scene add Doc")
    await party.do(":as bob", "/scene add Doc")
    assert await scenes_of(party, "Léa", "Doc") == ["roof", "main"]
    await party.do(":as gm", ":click confirm")
    assert await scenes_of(party, "Doc") == ["roof"]


async def test_the_list_shows_a_player_no_hidden_npc(split):
    assert "Wyvern" in (await split.do("/gm npc Wyvern stats:STR 3 WIL 3", "/scene list")).text
    assert "Wyvern" not in everything(await split.do(":as ana", "/scene list"))


async def test_exported_scenes_wait_on_another_server_to_be_attached_by_name(split):
    (export,) = (await split.do("/round next", "/gm export")).files
    fighting = await split.status("Léa"), await split.status("Sniper")
    async with sitting(guild=7) as other:
        await other.do(f"/gm import file:{export}")
        assert (await other.status("Léa"), await other.status("Sniper")) == fighting
        await other.do(":in roof")
        await other.refused("/round next", "no-combat")
        await other.do(":in elsewhere", "/scene open name:Roof", "/round next")
        assert (await other.status("Léa"))["acting"] != fighting[0]["acting"]


async def test_erasing_the_table_takes_its_scenes(split):
    await split.do("/gm erase", ":click confirm")
    assert "Roof" not in (await split.do("/scene list")).text
