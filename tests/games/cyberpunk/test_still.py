"""The button that a bleeding character's card offers."""

import pytest

from tests.support.tables import actions, press_of, sitting


@pytest.fixture
async def street():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi body 4", "/character create Rico body 4")
        await table.do("/gm assign Vi ana", "/gm assign Rico bob")
        yield table


async def test_only_their_player_or_the_gm_keeps_them_still_and_only_once(street):
    press = press_of(await street.do("/damage Vi 4 left arm"), "still")
    await street.do(":as bob")
    await street.refused(press, "not-yours")
    assert "still" not in actions(await street.do(":as ana", press))
    assert "still" in (await street.status("Vi"))["effects"]
    await street.refused(press, "stale-button")


async def test_it_is_offered_again_to_one_who_moves_and_never_without_bleeding(street):
    assert "still" not in actions(await street.do("/damage Vi 1"))
    await street.do(":dice 6", "/damage Vi 4 left arm", ":click still")
    assert "still" in actions(await street.do("/still Vi moving:true"))
