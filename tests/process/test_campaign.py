"""Two evenings of one campaign, at the real process."""

from tests.support.evening import GM, PLAYERS, Evening, control, lines, seeded
from tests.support.fake_discord import FakeDiscord


async def test_two_evenings(tmp_path):
    async with FakeDiscord() as fake, seeded(fake, tmp_path / "toubib.db", 1):
        await two_evenings(Evening(fake, "anarchy", "fr"))


async def two_evenings(evening):
    await evening.type(GM, "start")
    await evening.prepare()
    await evening.type(GM, "bestiary encounter", name="Embuscade", types="Ganger 3, Mage, Drone, 2 molosses")
    await evening.type(GM, "start")
    with evening.new_messages() as posted:
        await evening.tap(GM, "foes", "Embuscade")
    assert sum(bool(control(one, "next")) for one in posted) == 1
    await evening.attack()
    await evening.type(GM, "damage", target="Léa, Mage", amount="4P")
    await evening.type(GM, "combat end")
    await evening.tap(GM, "clear")

    evening.inputs = 0
    home = (await evening.type(GM, "start")).message
    with evening.new_messages() as posted:
        await evening.tap(GM, "here", "Léa", "Doc", "Kestrel")
        await evening.tap(GM, "refresh")
    assert (evening.inputs, posted) == (3, [])
    home = evening.fake.messages[home["id"]]
    assert [one.get("default", False) for one in control(home, "here")["options"]] == [True, True, True, False]
    assert lines(home) <= 16
    with evening.new_messages() as posted:
        await evening.tap(GM, "foes", "Mage")
    said = str(posted)
    assert "Mage" in said
    assert not any(word in said for word in ("Mage 2", "Brick", f"<@{PLAYERS['Brick']}>"))
