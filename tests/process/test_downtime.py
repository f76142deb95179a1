"""From the last shot to a healed party, by taps."""

import pytest

from tests.support.evening import GM, Evening, control, lines, seeded
from tests.support.fake_discord import text_of


@pytest.mark.parametrize(("system", "wounds"), [("anarchy", "physical"), ("cyberpunk", "wounds")])
async def test_three_taps_heal_the_party_across_a_restart(fake, database, query, system, wounds):
    def wounded():
        return query(f"SELECT count(*) FROM characters WHERE json_extract(data, '$.body.{wounds}')")[0][0]

    evening = Evening(fake, system, "fr")
    async with seeded(fake, database, seed=1):
        await evening.prepare()
        await evening.type(GM, "combat start")
        await evening.type(GM, "gm set", target="party", stats=f"{wounds} 5")
        await evening.type(GM, "combat end")
        await evening.tap(GM, "rest")
        card = evening.holder("rest-go")["id"]
        assert (await evening.tap(GM, "rest-healers", "Soigneur : une clinique")).body["type"] == 7
        assert (text_of(fake.messages[card]).count("→"), lines(fake.messages[card]) <= 22) == (4, True)

    async with seeded(fake, database, seed=1):
        with evening.new_messages() as posted:
            await evening.tap(GM, "rest-go")
        assert (posted, wounded()) == ([], 0)
        assert "Tout le monde est guéri" in text_of(fake.messages[card])
        assert not control(fake.messages[card], "rest-go")
        await evening.tap(GM, "undo", on=fake.messages[card])
        assert wounded() == 4
