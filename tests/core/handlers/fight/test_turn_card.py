"""The turn card's menus and its Next button."""

from dataclasses import replace

from tests.support.tables import controls, pings, press_of, sitting


async def test_a_weapon_named_as_bare_hands_is_in_the_menu_once(party):
    await party.do("/character edit Léa weapons:unarmed 4S", "/combat join Léa initiative:20", "/combat add Ganger")
    menu = next(one for one in controls(await party.do("/combat show")) if one.name == "weapon")
    assert len({choice.value for choice in menu.choices}) == len(menu.choices)
    assert sum(choice.name.startswith("weapon") for choice in menu.choices) == 3
    await party.do(":dice 5 2 2 2 2", "/attack Ganger attacker:Léa weapon:unarmed defense:none")
    assert (await party.status("Ganger"))["stun"] == 5


async def test_an_npc_alone_with_a_grenade_may_pick_several_targets(party):
    await party.do("/bestiary save Bomber stats:STR 3 WIL 3 weapons:Grenade", ":dice 1 1 1 1 6 6")
    answer = await party.do("/combat add Bomber")
    await party.do(replace(press_of(answer, "strike"), values=("1", "2")))
    assert next(one for one in controls(answer) if one.name == "attack").most == 2


async def test_the_turn_passes_from_one_who_falls_during_it():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi body 4", "/character create Rico body 4", "/gm assign Rico bob")
        await table.do("/combat join Vi initiative:9", "/combat join Rico initiative:1", "/gm set Vi wounds 20")
        assert "bob" in pings(await table.do("/hazard set Vi coma"))
        assert (await table.order())[1] == ["Rico"]
        await table.do("/undo")
        assert (await table.order())[1] == ["Vi"]


async def test_a_next_button_ends_its_own_turn_only(table):
    await table.do("/combat join Doc initiative:9", "/combat join Léa initiative:5")
    stale = (await table.do("/combat show")).messages[0].card.buttons[0].press
    await table.do(":click next")
    assert (await table.core.submit(table.origin, stale)).view.refusal.reason == "turn-over"
