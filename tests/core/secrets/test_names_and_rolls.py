"""A player who takes a hidden NPC's name, and a player's secret roll."""

import pytest

from tests.support.tables import everything, pings, press_of, sitting

TAKING = ["/character create {} STR 2 WIL 2", "/character edit Léa rename:{}", "/character import file:{}.txt"]


@pytest.mark.parametrize("line", TAKING)
@pytest.mark.parametrize("count", [1, 2])
async def test_the_player_reads_what_they_would_if_there_were_no_such_npc(line, count, tmp_path):
    (tmp_path / "Voss.txt").write_text("name,STR,WIL\nVoss,2,2\n")
    line, read = line.format(tmp_path / "Voss" if "file" in line else "Voss"), {}
    for npc in ("Other", "Voss"):
        async with sitting() as table:
            await table.do(f"/gm npc {npc} stats:STR 4 WIL 4 count:{count}", ":as ana")
            answer = await table.do("/character create Léa STR 3 WIL 3", line)
            read[npc] = everything(answer), pings(answer)
            told = (await table.do(":as gm", "/damage Voss 1P")).messages[-1]
            assert ("Voss (NPC)" in told.card.as_text() and told.private) == (npc == "Voss")
            assert "(NPC)" not in (await table.do("/damage Voss 1P")).text
    assert read["Voss"] == read["Other"]


async def test_the_gm_is_told_of_the_new_name_with_a_refusal_too(party):
    await party.do("/gm npc Voss STR 4 WIL 4", ":as ana", "/character create Voss STR 2 WIL 2")
    assert "(NPC)" not in await party.refused("/damage Nobody 1P")
    await party.do(":as gm")
    assert "Voss (NPC)" in await party.refused("/damage Voss 1P secret:true", "backstage-on-player")


@pytest.mark.parametrize("line", ["/character companion Voss type:Drone", "/character edit Léa rename:Voss"])
async def test_a_name_that_a_player_asks_for_is_granted_as_if_they_had_taken_it(party, line):
    await party.do("/gm npc Voss STR 4 WIL 4", "/combat join Léa", ":as ana", line, ":as gm", ":click confirm")
    characters = await party.characters()
    assert characters["Voss"].owner == "ana" and characters["Voss (NPC)"].npc


async def test_one_undo_gives_the_npc_its_name_back(party):
    await party.do("/gm npc Voss STR 4 WIL 4", ":as ana", "/character create Voss STR 2 WIL 2", ":as gm")
    assert "(NPC)" not in (await party.do("/undo")).cards.partition("For the GM")[0]
    assert (await party.characters())["Voss"].npc


async def test_a_name_that_the_player_knows_is_taken(party):
    await party.do("/gm npc Voss STR 4 WIL 4", "/damage Voss 1P", ":as ana")
    await party.refused("/character create Voss STR 2 WIL 2", "name-taken")


async def test_one_with_no_seat_renames_nobody_until_they_are_admitted(party):
    await party.do("/gm npc Voss STR 8 WIL 8", "/damage Léa 1P", ":as cy", "/character create Voss STR 2 WIL 2")
    assert (await party.status("Voss"))["physical_max"] == 9
    await party.do(":as di")
    await party.refused("/character create Voss STR 2 WIL 2", "name-taken")
    (export,) = (await party.do(":as gm", "/gm export")).files
    assert [(row.name, row.npc) for row in (await party.dump())[1]][2:] == [("Voss", True), ("Voss", False)]
    assert "Voss (NPC)" in (await party.do(":click admit")).cards
    assert [row.name for row in (await party.dump())[1]][2:] == ["Voss (NPC)", "Voss"]
    await party.do("/undo", f"/gm import file:{export} replace:true")


async def test_a_secret_roll_is_in_the_recap_of_the_gm_alone(party):
    async def recaps():
        return {user: everything(await party.do(f":as {user}", "/recap")) for user in ("ana", "bob", "gm")}

    await party.do(":as ana", ":dice 777", "/roll 1d1000 secret")
    before = await recaps()
    await party.do(":as gm", "/test perception secret:true", "/roll biotech secret character:Doc")
    after = await recaps()
    assert "777" in after.pop("gm") and "777" not in after["bob"]
    assert after.items() <= before.items()


async def test_its_button_pings_the_gm_once_with_a_button_that_only_a_gm_can_open(party):
    roll = await party.do(":as ana", ":dice 777", "/roll 1d1000 secret")
    await party.do(":as bob")
    await party.refused(press_of(roll, "tell-gm"))
    told = await party.do(":as ana", press_of(roll, "tell-gm"))
    assert pings(told) == ["gm"] and not told.messages[0].private and "777" not in everything(told)
    await party.refused(press_of(roll, "tell-gm"), "already-done")
    await party.refused(press_of(told, "secret"), "gm-only")
    (opened,) = (await party.do(":as gm", press_of(told, "secret"))).messages
    assert opened.private and "777" in opened.card.as_text()
