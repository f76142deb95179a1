"""Nothing happens that was not meant, and whoever must know is told."""

from dataclasses import replace

import pytest

from tests.support.tables import controls, pings, press_of, sitting


def for_the_gm(answer):
    return next(message for message in answer.messages if message.private)


async def test_a_weapon_named_as_bare_hands_is_in_the_menu_once(party):
    await party.do("/character edit Léa weapons:unarmed 4S", "/combat join Léa initiative:20", "/combat add Ganger")
    menu = next(one for one in controls(await party.do("/combat show")) if one.name == "weapon")
    assert len({choice.value for choice in menu.choices}) == len(menu.choices)
    assert sum(choice.name.startswith("weapon") for choice in menu.choices) == 3
    await party.do(":dice 5 2 2 2 2", "/attack Ganger attacker:Léa weapon:unarmed defense:none")
    assert (await party.status("Ganger"))["stun"] == 5


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        (
            "https://cdn.discordapp.com/attachments/1/2/a.png?ex=1&is=2&hm=3&",
            "https://cdn.discordapp.com/attachments/1/2/a.png",
        ),
        ("https://media.discordapp.net/a.png?ex=1&is=2&hm=3&width=64", "https://media.discordapp.net/a.png?width=64"),
        ("https://example.org/a.png?ex=1&is=2", "https://example.org/a.png?ex=1&is=2"),
    ],
)
async def test_an_attachments_link_loses_its_expiring_signature(party, given, kept):
    await party.do(f"/character edit name:Léa portrait:{given}")
    assert (await party.characters())["Léa"].portrait == kept


async def test_a_table_for_a_threads_channel_is_asked_for_first():
    async with sitting(channel=8, home=7) as table:
        asked = await table.do("/character create Léa STR 3 WIL 3", "/gm table")
        assert ("#7" in asked.text, list(await table.characters())) == (True, ["Léa"])
        await table.do(":click confirm")
        assert await table.characters() == {}
        await table.do("/undo", ":click confirm")
        assert list(await table.characters()) == ["Léa"]


@pytest.mark.parametrize("line", ["/combat start", "/patch Spy stim", "/damage Spy 1", "/attack Spy attacker:Léa"])
async def test_the_gm_is_told_whom_a_command_revealed_and_can_take_it_back(party, line):
    told = for_the_gm(await party.do("/gm npc Spy STR 2 WIL 2", line))
    assert "players now know of Spy" in told.card.as_text()
    await party.do(next(button.press for button in told.card.buttons if button.name == "undo"), ":as ana")
    await party.refused("/status Spy", "unknown-name")


async def test_a_fighter_who_left_is_not_deleted_without_the_gm_either(fight):
    await fight.do(":as ana", "/combat leave", "/character delete Léa")
    assert "Léa" in await fight.characters()
    await fight.do(":as gm", ":click confirm")
    assert "Léa" not in await fight.characters()


@pytest.mark.parametrize(
    "lines",
    [
        ["/gm set Rico wounds 20", "/hazard set Rico coma", ":dice 1", "/time 2h"],
        ["/gm set Rico wounds 20", ":dice 1 1", "/time 20min"],
        ["/gm set Rico wounds 20", ":dice 1 1", "/round end", "/undo", "/redo"],
    ],
)
async def test_a_death_pings_its_player_by_any_route(lines):
    async with sitting("cyberpunk") as table:
        answer = await table.do("/character create Rico body 4", "/gm assign Rico ana", *lines)
        assert ((await table.status("Rico"))["state"], pings(answer)) == ("dead", ["ana"])


async def test_a_coma_says_that_each_hour_is_a_death_save():
    async with sitting("cyberpunk") as table:
        answer = await table.do("/character create Rico body 4", "/gm set Rico wounds 20", "/hazard set Rico coma")
        assert "each hour" in answer.cards


async def test_a_fate_that_holds_the_table_up_names_its_player():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi body 4 destiny 1", "/character create Rico body 4", "/gm assign Vi ana")
        await table.do("/gm assign Rico bob", "/combat join Rico initiative:9", "/combat join Vi initiative:1")
        await table.do(":dice 1 1", "/damage Vi 20 kind:stun")
        for user, line in (
            ("gm", "/round end"),
            ("gm", "/damage Vi 1"),
            ("ana", "/round next"),
            ("bob", "/round next"),
        ):
            await table.do(f":as {user}")
            assert "Vi (@ana)" in await table.refused(line)


async def test_care_that_only_the_gm_may_roll_pings_the_gm(fight):
    assert pings(await fight.do("/damage Léa 11P", ":as bob", "/stabilize Léa")) == ["gm"]


@pytest.mark.parametrize("name", ["\u3164", "Lé\u3164a", "\u2800", "\ufe0f\u20dd", "\x1b[31mLéa\x1b[0m"])
async def test_a_name_that_cannot_be_read_is_refused_with_the_reason(party, name):
    assert "name holds" in await party.refused(f"/character create name:{name} stats:STR 3 WIL 3")


@pytest.mark.parametrize("name", ["party", "Me", "moi", "PJ"])
async def test_a_name_that_captures_a_shorthand_is_warned_of(party, name):
    assert "now means this character" in (await party.do(f"/character create {name} STR 3 WIL 3")).cards


async def test_a_healer_with_no_sheet_is_not_taken_for_the_patient(party):
    answer = await party.do("/damage Léa 3P", "/heal Léa pool:6", ":click roll")
    assert "A healer · Biotech: 6" in answer.cards


async def test_an_undo_of_several_changes_names_each_once(party):
    await party.do("/patch target:Léa, Doc kind:stim", "/damage Doc 1", "/undo target:Léa")
    text = (await party.do(":click confirm")).cards.lower()
    assert (text.count("taken back"), text.count("/damage")) == (2, 1)


async def test_an_npc_alone_with_a_grenade_may_pick_several_targets(party):
    await party.do("/bestiary save Bomber stats:STR 3 WIL 3 weapons:Grenade", ":dice 1 1 1 1 6 6")
    answer = await party.do("/combat add Bomber")
    await party.do(replace(press_of(answer, "strike"), values=("1", "2")))
    assert next(one for one in controls(answer) if one.name == "attack").most == 2


async def test_a_stun_counts_the_turns_that_will_be_missed_and_says_what_follows():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi body 4", "/character create Rico body 4")
        await table.do("/combat join Vi initiative:9", "/combat join Rico initiative:1", "/round next")
        await table.do("/hazard set Vi stunned power:4")
        assert [("4 turns" in (await table.do(line)).cards) for line in ("/status Vi", "/combat show")] == [True] * 2
        await table.do("/gm restore Vi", ":dice 1 1 6", "/damage Vi 14 kind:stun")
        for line in ("/status Vi", "/status", "/combat show"):
            assert "6 turns, then stunned for 8" in (await table.do(line)).cards


async def test_the_turn_passes_from_one_who_falls_during_it():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi body 4", "/character create Rico body 4", "/gm assign Rico bob")
        await table.do("/combat join Vi initiative:9", "/combat join Rico initiative:1", "/gm set Vi wounds 20")
        assert "bob" in pings(await table.do("/hazard set Vi coma"))
        assert (await table.order())[1] == ["Rico"]
        await table.do("/undo")
        assert (await table.order())[1] == ["Vi"]
