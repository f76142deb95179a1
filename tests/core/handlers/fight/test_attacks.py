"""Attacks at a table: who has a say, and what waits."""

from dataclasses import replace

import pytest

from tests.support.tables import actions, controls, press_of, sitting

ASK = "/gm setup round_rolls:ask"
ONE_HIT = ":dice 5 2 2 2"


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ([], "/attack Doc attacker:Léa weapon:bazooka", "unknown-weapon"),
        (["/character weapon Léa Swarm damage:3P"], "/attack Doc attacker:Léa weapon:sw", "which-weapon"),
        (["/character weapon Léa Swarm damage:3P"], "/character weapon Léa sw remove:true", "which-weapon"),
        ([], "/attack Doc attacker:Léa weapon:sword range:far", "out-of-reach"),
        ([], "/attack Léa attacker:Léa", "attacks-self"),
        ([], "/attack Léa attacker:Doc edge:true", "no-luck"),
        ([], "/attack Doc attacker:Léa faces:5 5", "faces-count"),
        ([], "/attack Doc attacker:Léa faces:5 5 5 5 5 7", "no-such-face"),
        ([], "/attack Doc attacker:Ganger faces:5 5 5 5", "faces-need-one-roller"),
        ([], "/attack Doc attacker:Léa location:head", "option-of-other-system"),
        (["/gm rule real_dice off"], "/attack Doc attacker:Léa faces:5 5 5 5 5 5", "real-dice-off"),
        (["/damage Doc 30P"], "/attack Doc attacker:Léa", "dead"),
        (["/damage Léa 10S"], "/attack Doc attacker:Léa", "cannot-act"),
        (["/damage Ganger 10S"], "/attack Doc attacker:Ganger", "cannot-act"),
        ([":as ana"], "/attack Doc faces:5 5", "faces-count"),
        ([":as ana"], "/attack Doc weapon:bazooka", "unknown-weapon"),
    ],
)
async def test_a_refused_attack_names_its_cause_and_rolls_nothing(fight, before, line, reason):
    await fight.do("/status", *before, ":dice 6")
    await fight.refused(line, reason)
    assert (await fight.do("/roll 1d6")).rolled == [6]


async def test_a_request_says_what_changed_before_it_was_confirmed(fight):
    await fight.do(":as ana", "/attack Doc", ":as gm", "/damage Doc 1P", "/round next")
    await fight.do(":dice 5 2 2 2 2 2  2 2 2 2", ":click confirm")
    assert {"target-changed", "turn-changed"} <= set(fight.events)
    assert await fight.boxes("Doc") == [8]


async def test_a_request_keeps_its_weapon_and_its_real_dice(fight):
    await fight.do(":as ana", "/attack Doc faces:5 5 2 2 2 2", ":click weapon Sword", ":as gm", ":dice 2 2 2 2")
    assert (await fight.do(":click confirm")).rolled == [2, 2, 2, 2]
    assert await fight.boxes("Doc") == [8]


@pytest.mark.parametrize(
    ("change", "reason"), [("/character delete Léa", "request-lapsed"), ("/damage Léa 10S", "cannot-act")]
)
async def test_a_request_lapses_with_its_attacker(fight, change, reason):
    await fight.do(":as ana", "/attack Doc", ":as gm", change)
    await fight.refused(":click confirm", reason)


async def test_each_side_keeps_its_edge_after_the_other_has_spent(party):
    await party.do(
        "/gm npc Boss STR 3 WIL 3 edge 1 major:true", ":dice 5 2 2 2 2 2  2 2 2 2", "/attack Boss attacker:Léa"
    )
    await party.do(":dice 5 5 2 2", ":click edge Boss")
    assert await party.boxes("Boss") == [0]
    assert (await party.do(":as ana", ":dice 5 5 2 2 2", ":click edge Léa")).rolled == [5, 5, 2, 2, 2]
    assert await party.boxes("Boss") == [7]
    assert [one.body.edge for one in (await party.characters()).values()] == [1, 0, 0]


async def test_edge_on_one_roll_against_several_settles_them_all(fight):
    await fight.do(
        ":dice 5 2 2 2 2 2  2 2  5 5  2 2", "/attack Ganger attacker:Léa", ":dice 5 2 2 2 2", ":click edge Léa"
    )
    assert await fight.boxes("Ganger 1", "Ganger 2", "Ganger 3") == [8, 6, 8]


async def test_that_edge_lapses_once_one_of_them_has_moved_on(fight):
    await fight.do(":dice 5 2 2 2 2 2  2 2  5 5  2 2", "/attack Ganger attacker:Léa", '/damage "Ganger 2" 1')
    await fight.refused(":click edge Léa", "offer-lapsed")


async def test_a_defence_is_rolled_by_button_command_or_hand(fight):
    await fight.do(ASK)
    for roll in ([":dice 5 5 2 2", ":click roll Léa"], ["/roll defense faces:5 5 2 2"], [":click faces Léa = 5 5 2 2"]):
        await fight.do(":as gm", "/gm restore Léa", ONE_HIT, '/attack Léa attacker:"Ganger 1"', ":as ana")
        await fight.refused(":click faces Léa = 5 5", "faces-count")
        await fight.do(*roll)
        lea = (await fight.characters())["Léa"]
        assert (lea.waiting, lea.body.physical, lea.body.defenses) == ([], 0, 1)


async def test_opening_the_dice_form_leaves_the_turn_card_alone(fight):
    card = await fight.do(ASK, "/round next", ONE_HIT, ":click attack Léa")
    beside = tuple(control.press for control in controls(card))
    form = await fight.enter(replace(press_of(card, "defend-faces"), beside=beside))
    assert [message.private for message in form.messages] == [True]
    assert fight.outcome.live == set(beside)


async def test_a_groups_attacks_wait_one_for_another(fight):
    assert (await fight.do(ASK, "/round next", ONE_HIT, "/attack party")).rolled == [5, 2, 2, 2]
    await fight.do(":as ana", ":dice 2 2 2 2  5 2 2 2", ":click roll Léa")
    assert [len(one.waiting) for one in (await fight.characters()).values()][:2] == [0, 1]
    assert await fight.boxes("Léa", "Doc") == [7, 0]


@pytest.mark.parametrize("line", ["/round next", "/round end", "/combat end", "/time 1s", "/combat leave Ganger"])
async def test_what_is_left_is_rolled_at_once_when_play_moves_on(fight, line):
    await fight.do(ASK, "/round next", ONE_HIT, "/attack party", ":dice 2 2 2 2  5 2 2 2  2 2 2 2  2 2 2 2", line)
    assert "defense-waits" not in fight.events
    assert await fight.boxes("Léa", "Doc") == [7, 7]
    await fight.refused(":click roll Léa", "already-rolled")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("/damage Léa 1S", "target-changed"),
        ('/damage "Ganger 1" 10S', "attacker-changed"),
        ("/character delete Ganger 1", "attacker-gone"),
        ("/combat delay", "turn-changed"),
    ],
)
async def test_a_waiting_attack_says_what_changed_meanwhile(fight, change, said):
    await fight.do(ASK, ONE_HIT, '/attack Léa attacker:"Ganger 1"', change, ":dice 2 2 2 2", ":click roll Léa")
    assert [kind for kind in fight.events if kind.endswith(("-changed", "-gone"))] == [said]
    assert await fight.boxes("Léa") == [7]


async def test_a_waiting_attack_survives_a_restart(tmp_path):
    async with sitting(path=tmp_path / "t.db") as table:
        await table.do("/character create Léa STR 3 WIL 3", "/gm npc G stats:STR 3 WIL 3 count:2", ASK)
        press = press_of(await table.do("/gm rule attack_soak none", ":dice 5 2 2", "/attack Léa attacker:G"), "defend")
    async with sitting(path=tmp_path / "t.db") as table:
        assert "defend" in actions(await table.do(":dice 2 2 2 2  5 2 2", press))
        assert (await table.status("Léa"))["stun"] == 3


async def test_a_waiting_attack_survives_an_export_under_new_ids(fight):
    (export,) = (await fight.do(ASK, "/round next", ONE_HIT, "/attack party", "/gm export")).files
    await fight.do(f"/gm import {export} replace:true", "/status", ":dice 2 2 2 2  5 2 2 2", ":click roll Léa")
    assert not {"attacker-gone", "holds-fire"} & set(fight.events)
    await fight.do(":dice 2 2 2 2  2 2 2 2", ":click roll Doc")
    assert await fight.boxes("Léa", "Doc") == [7, 7]


async def test_a_healer_who_attacks_or_falls_has_stopped_caring(fight):
    for line in ('/attack "Ganger 1" attacker:Doc', "/damage Doc 10S"):
        await fight.do("/gm set Léa physical 11", "/stabilize Léa healer:Doc", line)
        assert "in-care" not in (await fight.status("Léa"))["effects"]


async def test_the_weapon_and_range_picked_on_the_turn_card_are_used(fight):
    await fight.do("/combat show", ":as ana", ":click range near", ":dice 2 2 2 2")
    assert len((await fight.do(":click attack Ganger 2")).rolled) == 4
    assert len((await fight.do(":click weapon Sword", ":dice 2 2 2", ":click attack Ganger 2")).rolled) == 3


async def test_a_menu_does_not_reach_one_who_has_left_the_fight(fight):
    press = press_of(await fight.do("/combat show"), "strike")
    await fight.do("/combat leave Ganger 3")
    await fight.refused(press, "target-left")


async def test_an_attack_on_one_who_has_died_meanwhile_lapses_and_the_others_go_on(fight):
    await fight.do(
        ASK, "/round next", ONE_HIT, "/attack party", "/damage Léa 30P", ":dice" + " 2" * 8, ":click roll Léa"
    )
    assert (fight.events.count("attack-lapses"), fight.events.count("attacks")) == (1, 2)


async def test_one_who_falls_while_a_defence_waits_does_not_fire(fight):
    await fight.do(ASK, "/round next", ONE_HIT, "/attack party", '/damage "Ganger 2" 20S')
    answer = await fight.do(":as ana", ":dice 2 2 2 2  5 2 2 2", ":click roll Léa")
    assert "Ganger 2 can no longer make that attack" in answer.text
    assert [event.who for event in fight.outcome.view.events if event.kind == "attacks"] == [
        (await fight.characters())["Ganger 3"].id
    ]


async def test_a_reroll_does_not_name_an_attacker_who_was_deleted(fight):
    await fight.do(":dice 5 5 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2", "/attack Léa attacker:Doc")
    answer = await fight.do("/character delete Doc", ":click edge Léa")
    assert answer.messages[0].card.title.startswith("Someone ")
