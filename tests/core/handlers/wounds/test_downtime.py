"""The downtime card, beyond the dice that the scenarios check."""

from dataclasses import replace

import pytest

from bot.cards.fitting import card_height, fits
from bot.rules.limits import DAY, HOUR
from tests.support.random_play import SETUP, RandomPlay
from tests.support.tables import crashed, everything, pings, press_of, sitting

WOUNDS = {"anarchy": "physical 5", "cyberpunk": "wounds 7"}


async def test_it_says_who_treats_who_nurses_and_what_to_expect(party):
    await party.do("/damage Léa 9P")
    lines = (await party.do("/rest")).messages[0].card.lines
    assert lines[:2] == ["🩹 Léa · P 9/10", "Treated and nursed by Doc"]
    assert lines[2].startswith("→ Healed in ~")
    assert "Should end at P " in (await party.do(":click duration night")).text
    assert party.outcome.replaces


async def test_its_result_is_a_line_each_and_its_dice_are_behind_details(party):
    await party.do("/damage Léa 2P", "/rest", ":dice " + "2 " * 60 + "5 " * 60)
    card = (answer := await party.do(":click go")).messages[0].card
    assert card.title.startswith("Everyone is healed after ")
    assert [line.partition(" in ")[0] for line in card.lines] == ["💚 Léa · P 2/10 → healed"]
    details = (await party.do(press_of(answer, "details"))).text
    assert ("🎲" in card.body, "⏱ After 1 day" in details, "🎲" in details) == (False, True, True)


async def test_a_card_outlives_a_restart_and_works_from_the_present_state(tmp_path):
    async with sitting(path=tmp_path / "db") as table:
        await table.do("/character create Léa STR 3 WIL 3", "/rest")
        go = press_of(await table.do(":click duration week"), "rest-go")
    async with sitting(path=tmp_path / "db") as table:
        await table.do("/damage Léa 1S", go)
        assert ((await table.state()).clock, (await table.status("Léa"))["stun"]) == (7 * DAY, 0)


async def test_the_party_never_rests_twice_for_one_wish(party):
    other = press_of(await party.do("/rest"), "rest-go")
    go = press_of(await party.do("/rest"), "rest-go")
    assert pings(await party.do(":as ana", go)) == ["gm"]
    await party.do(":as gm", go)
    await party.refused(go, "already-done")
    await party.refused(other, "downtime-outdated")
    await party.refused(":click confirm", "request-lapsed")
    assert (await party.state()).clock == 8 * HOUR


async def test_what_it_refuses(party):
    await party.refused("/rest target:Léa", "missing-option")
    card = await party.do("/damage Léa 1P", "/rest")
    await party.refused(press_of(card, "rest-length", "a century"), "unknown-choice")
    await party.refused(replace(press_of(card, "rest-go"), index=999), "stale-button")
    await party.do(":as stranger")
    await party.refused("/rest", "no-seat")
    await party.refused(":click go", "no-seat")
    await party.do(":as gm", "/combat start")
    await party.refused("/rest", "downtime-in-combat")
    await party.refused(":click go", "downtime-in-combat")


async def test_a_card_is_for_its_own_scene_and_those_who_know_it(party):
    await party.do("/damage party 2P", ":in docks", "/scene open target:Doc name:Docks")
    card = await party.do("/rest")
    assert "Léa" not in everything(card)
    await party.do(":in main", ":as ana")
    await party.refused(press_of(card, "rest-go"), "gm-only")
    await party.refused(press_of(card, "rest-details"), "stale-button")
    done = await party.do(":as gm", press_of(card, "rest-go"))
    assert ([one.private for one in done.messages], await party.boxes("Léa", "Doc")) == ([True], [2, 0])


async def test_what_becomes_of_a_foe_is_for_the_gm(party):
    await party.do("/gm npc Boss stats:STR 3 WIL 3 major:true", "/damage Boss 2P", "/rest")
    public, private = (await party.do(":click go")).messages
    assert ("Boss" in public.card.as_text(), "Boss" in private.card.as_text(), private.private) == (False, True, True)


async def test_with_the_odds_hidden_only_the_gm_gets_a_prognosis(party):
    card = await party.do("/gm rule odds false", "/damage Léa 9P", "/rest")
    assert "→" not in card.messages[0].card.body
    assert "→ Healed" in (await party.do(":click details")).text
    assert "→" not in (await party.do(":as ana", ":click details")).text


async def test_it_points_to_a_healer_who_will_soon_come_round():
    async with sitting("cyberpunk") as table:
        await table.do(
            "/character create Doc body 4 medicine 6", "/gm set Doc wounds 9", "/hazard set Doc stunned power:3"
        )
        card = (await table.do("/rest")).text
        assert ("`/rest duration:3 min`" in card, "No care to be had" in card) == (True, True)
        card = (await table.do("/rest duration:3 min", "/rest")).text
        assert ("💡" in card, "Treated by Doc" in card) == (False, True)


@pytest.mark.parametrize(("system", "stats"), [("anarchy", "STR 3 WIL 3"), ("cyberpunk", "body 4 first_aid 3")])
async def test_fifty_wounded_fit(system, stats):
    async with sitting(system, "fr") as table:
        await table.do(*(f"/character create name:Runner{number} stats:{stats}" for number in range(50)))
        await table.do(f"/gm set target:party stats:{WOUNDS[system]}")
        for line in ("/rest", ":click go"):
            card = (await table.do(line)).messages[0].card
            assert (fits(card), card_height(card) <= 22, "de plus" in card.lines[-1]) == (True, True, True)


@pytest.mark.parametrize("ahead", ["main", "docks"])
async def test_catching_up_leaves_the_later_clock_and_says_it_as_one_would(party, ahead):
    await party.do(":in docks", "/scene open target:Doc name:Docks", "/gm npc Ganger", "/damage Ganger 30P")
    closed = await party.do(f":in {ahead}", "/time 7d", "/round end", ":in main", "/scene close Docks")
    assert ("is 7 days " in closed.text, "3 s" in closed.text, "Ganger" in closed.text) == (True, False, False)
    assert (await party.do(":click catch-up")).messages[0].card.title == "Rest taken: 7 days"
    assert (await party.state()).clock == 7 * DAY + 3


async def test_catching_up_goes_on_from_where_it_stopped(party):
    await party.do("/gm set Léa physical 9", ":in docks", "/scene open target:Doc", "/time 3d", "/scene close")
    assert "Léa is dying" in (await party.do(":dice 1", ":click catch-up")).messages[0].card.title
    await party.refused(":click catch-up", "skip-dying")
    await party.do("/gm restore Léa", ":click catch-up")
    assert (await party.state()).clock == 3 * DAY


async def test_not_everyone_is_healed_while_those_who_were_ahead_are_hurt(party):
    await party.do(
        ":in docks", "/scene open target:Doc", "/time 2h", "/damage Doc 1S", "/damage Léa 1S", "/scene close"
    )
    card = (await party.do(":dice 5 5 5 5", ":click catch-up")).messages[0].card
    assert (card.title, card.lines) == ("Rest taken: 2 h", ["💚 Léa · S 1/10 → healed in 1 h"])


BETWEEN_FIGHTS = [
    *["/rest", "/damage target:{name} amount:{number}", "/scene open target:{name}", "/scene close", ":in {channel}"]
    * 3,
    *["/time duration:{duration} force:true"] * 2,
    *["/gm restore target:party", "/away character:{name} back:{flag}"],
]


@pytest.mark.parametrize("system", SETUP)
async def test_in_random_play_every_rest_fits_and_one_undo_takes_it_back(system, full):
    played = dict.fromkeys(("rest-go", "catch-up"), 0)
    async with sitting(system) as table:
        await table.do(*SETUP[system])
        play = RandomPlay(table, 1, rewinds=False, users=("gm",))
        play.lines = BETWEEN_FIGHTS
        for _ in range(3000):
            before = await table.characters(), await table.scenes()
            move, answer = await play.move()
            assert not crashed(answer), move
            if answer.ok and getattr(move, "action", None) in played and table.outcome.undoable:
                assert card_height(answer.messages[0].card) <= 22
                await table.do(press_of(answer, "undo"))
                assert (await table.characters(), await table.scenes()) == before
                played[move.action] += 1
            if min(played.values()) >= (10 if full else 2):
                break
    assert min(played.values()) >= 2


async def test_the_card_names_once_the_patient_whose_care_holds_it_up(party):
    assert "under way on Léa. " in (await party.do("/damage Léa 2P", "/heal Léa healer:Doc", "/rest")).cards


async def test_go_keeps_the_conditions_that_its_card_shows():
    async with sitting() as table:
        await table.do("/character create Doc STR 2 WIL 2 LOG 2 Biotech 2", "/damage Doc 1P")
        first = await table.do("/rest")
        await table.do("/rest", ":click conditions bad")
        table.dice.load([5, 2, 2, 2])
        assert (await table.do(press_of(first, "rest-go"))).rolled == [5, 2, 2, 2]


async def test_a_request_to_rest_lapses_once_the_party_has_rested_and_undo_brings_it_back():
    async def waits():
        return await table.core.database.glance(
            lambda store: store.waits.sql.execute("SELECT kind FROM waits").fetchall()
        )

    async with sitting(channel=1, home=1) as table:
        await table.do(":as ana", "/character create Doc STR 2 WIL 2", "/rest", ":click go", ":as gm")
        assert len(await waits()) == 1
        await table.do("/rest", ":click go")
        assert ("asks" in (await table.do("/recap")).text, await waits()) == (False, [])
        await table.do("/undo")
        assert ("asks" in (await table.do("/recap")).text, len(await waits())) == (True, 1)


async def test_a_rest_until_healed_says_when_it_gives_up():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Rico body 4", "/character create Kim body 4")
        await table.do("/gm set Rico wounds 12", "/gm set Kim wounds 2", "/rest")
        assert (await table.do(":click go")).messages[0].card.title == "Rest can do no more after 2 days"


async def test_a_stabilisation_that_surgery_has_overtaken_ends_unsaid():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Rico body 4 resistance 9", "/gm set Rico wounds 17")
        await table.do("/stabilize target:Rico pool:9 method:first aid", ":click roll", "/rest")
        await table.do(":click healer clinic", ":click go")
        assert ("back-to-health" in table.events, "effect-ends" in table.events) == (True, False)


async def test_the_details_of_a_failed_stabilisation_are_titled_by_the_outcome():
    async with sitting() as table:
        await table.do("/character create Léa STR 3 WIL 3", "/damage Léa 10P", "/rest", ":click healer street doc")
        table.dice.load([2] * 5)
        await table.do(":click go")
        assert "No rest yet" in (await table.do(":click details")).messages[0].card.title
