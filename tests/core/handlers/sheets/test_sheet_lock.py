"""Changing a sheet: who may, and when."""

import pytest

from bot.requests.press import Press
from tests.support.tables import sitting

CHANGES = [
    "/character edit Léa edge 9",
    "/character edit Léa weapons:Katana 9P",
    "/character edit Léa rename:Zoé",
    "/character skill Léa Firearms 9",
    "/character weapon Léa Sword remove:true",
    "/character import lea.json replace:true",
    Press("rewrite", 1, character=1, values=("STR 9 WIL 9",)),
    "/combat join initiative:99",
    "/patch Ganger stim",
]


@pytest.fixture
def stronger(tmp_path):
    (tmp_path / "lea.json").write_text("name,STR,WIL\nLéa,9,9\n", encoding="utf-8")


@pytest.mark.parametrize("change", CHANGES, ids=str)
async def test_in_a_fight_a_players_change_waits_for_the_gm_unless_the_lock_is_off(fight, stronger, change):
    before = await fight.dump()
    await fight.do(":as ana", change)
    assert await fight.dump() == before
    await fight.refused(":click confirm", "gm-only")
    await fight.do(":as gm", ":click confirm")
    confirmed = await fight.characters()
    assert await fight.dump() != before
    await fight.do("/undo", "/gm rule sheet_lock off", ":as ana", change)
    assert {name: (one.body, one.seat, one.owner) for name, one in (await fight.characters()).items()} == {
        name: (one.body, one.seat, one.owner) for name, one in confirmed.items()
    }


async def test_out_of_a_fight_the_lock_holds_only_one_who_cannot_act(party):
    await party.do(":as ana", "/character edit Léa edge 3", "/damage me 10S", "/character edit Léa edge 9")
    assert (await party.status("Léa"))["edge"] == 3


@pytest.mark.parametrize("back", ["/combat join", "/combat join initiative:99"])
async def test_leaving_and_coming_back_does_not_get_round_the_lock(fight, back):
    asked = await fight.do(":as bob", "/combat leave", "/character edit Doc edge 9", back)
    assert ["Doc"] not in (await fight.order())[0] and not asked.rolled
    await fight.do(":as gm", ":click confirm")
    assert ["Doc"] in (await fight.order())[0]


async def test_joining_twice_is_refused_and_with_the_lock_off_coming_back_is_free(fight):
    await fight.do(":as bob")
    await fight.refused("/combat join", "already-fighting")
    await fight.do(":as gm", "/gm rule sheet_lock off", ":as bob", "/combat leave", "/combat join")
    assert ["Doc"] in (await fight.order())[0]


async def test_a_mistake_in_a_request_is_refused_at_once(fight):
    await fight.do(":as ana")
    await fight.refused("/character edit Léa STR 100", "too-high")
    await fight.refused("/character edit Léa rename:doc", "name-taken")


async def test_a_request_follows_its_character_through_a_rename(fight):
    await fight.do(":as ana", "/character edit Léa edge 9", ":as gm", "/character edit Léa rename:Zoé")
    await fight.do("/character create Léa STR 3 WIL 3", ":click confirm")
    assert [(await fight.status(name))["edge"] for name in ("Zoé", "Léa")] == [9, 0]


async def test_a_form_holds_its_characters_id(party):
    await party.do("/gm npc Doctor STR 9 WIL 9", "/character delete Doc")
    await party.refused(Press("rewrite", 1, character=2, values=("STR 1 WIL 1",)), "character-gone")


async def test_a_rename_keeps_all_else_and_frees_the_name(fight):
    before = (await fight.do("/damage Léa 4P"), await fight.characters())[1]["Léa"]
    await fight.do("/character edit Léa rename:LÉA", "/character edit Léa rename:Zoé")
    assert (await fight.characters())["Zoé"] == before.model_copy(update={"name": "Zoé"})
    await fight.refused("/character edit Zoé rename:Ganger", "name-taken")
    await fight.refused("/character edit Ganger rename:Punk", "rename-one")
    await fight.do("/character create Léa STR 3 WIL 3")


async def test_a_portrait_is_an_https_address(party):
    for address in ("http://example.org/a.png", "example.org/a.png", "https://", "https://a b.org", "javascript:x"):
        await party.refused(f"/character edit Léa portrait:{address}", "bad-portrait")
    await party.do("/character edit Léa portrait:https://example.org/léa 1.png")
    assert (await party.do("/status Léa")).messages[0].card.thumbnail == "https://example.org/l%C3%A9a%201.png"
    await party.do("/character edit Léa portrait:none")
    assert (await party.characters())["Léa"].portrait is None


async def test_signed_changes_start_from_each_characters_own_value(party):
    await party.do("/damage Léa 3P", "/gm set party physical -2 anarchy +1 edge +1 STR +2")
    found = [
        (one.body.physical, one.body.anarchy, one.body.edge, one.body.sheet.strength)
        for one in (await party.characters()).values()
    ]
    assert found == [(1, 4, 3, 5), (0, 4, 1, 4)]
    await party.refused("/gm set party edge -2", "too-low")


@pytest.mark.parametrize(
    ("word", "boxes"), [("me", [1, 0, 0]), ("moi", [1, 0, 0]), ("party", [1, 1, 0]), ("pj", [1, 1, 0])]
)
async def test_me_and_party(fight, word, boxes):
    await fight.do("/gm setup role:ana", ":as ana", f"/damage {word} 1P")
    assert await fight.boxes("Léa", "Doc", "Ganger 1") == boxes


async def test_me_needs_a_character(party):
    await party.do(":as cy")
    await party.refused("/status me", "no-character")


async def test_a_drones_card_has_no_attributes(table):
    card = (await table.do("/character create Wasp autopilot 3 mobility 2")).messages[0].card
    assert "Autopilot 3 · Mobility 2" in card.lines


async def test_a_score_is_not_quoted_for_being_another_games_skill():
    async with sitting("cyberpunk") as table:
        assert "Skills: Athletics 5" in (await table.do("/character create Vi Body 4 Athletics 5")).text
