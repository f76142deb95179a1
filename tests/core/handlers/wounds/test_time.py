"""Time skips, and what a rest that stopped remembers."""

from bot.core.state.records import Memo


async def test_time_that_heals_nothing_points_to_rest(party):
    await party.do("/damage Léa 2S", "/time 1 week")
    assert "time-heals-nothing" in party.events


async def test_a_memo_that_counted_relapses_keeps_its_other_facts():
    assert Memo.model_validate_json('{"relapses": 2, "by_hand": true}').by_hand


async def test_continue_plays_what_is_left_with_the_same_options(party):
    await party.do("/damage party 2P", "/heal Doc pool:5", ":dice 5 5 5 5 5", ":click roll", "/gm set Doc stun 2")
    await party.do("/rest 1d target:Léa carer:Doc modifier:2", "/character edit Doc rename:Medic")
    assert (await party.state()).clock == 3600
    await party.do(":click continue")
    (recovery,) = (event.roll for event in party.outcome.view.events if event.roll and event.who == 1)
    assert {"modifier", "carer"} <= {term.label for term in recovery.terms}
    assert ((await party.state()).clock, (await party.status("Medic"))["stun"]) == (86400, 2)


async def test_continue_lapses_once_time_has_moved_on_or_the_rest_is_undone(party):
    await party.do("/damage Léa 2P", "/rest 1d", "/time 1h")
    await party.refused(":click continue", "clock-moved-on")
    await party.do("/undo", "/undo")
    await party.refused(":click continue", "stale-button")
