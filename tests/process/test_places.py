"""Fights in threads and channels: each turn card stays where its fight is."""

import asyncio

from tests.support.evening import GM, PLAYERS, Evening, control, seeded
from tests.support.fake_discord import text_of, until
from tests.support.payloads import UNSEEN

DOCKS, CLUB, BACKSTAGE = {"thread": 0}, {"thread": 1}, {"room": 1}


def turn_cards(fake):
    """By channel."""
    cards = [one for one in fake.messages.values() if control(one, "next") and "⚔" in text_of(one)]
    assert len({one["channel_id"] for one in cards}) == len(cards)
    return {one["channel_id"]: one for one in cards}


async def split_party(fake):
    """Léa and Doc fight at the docks, Kestrel and Brick at the club."""
    main = Evening(fake, "anarchy", "en")
    docks, club = main.at(**DOCKS), main.at(**CLUB)
    await main.prepare()
    for evening, names, foe in ((docks, "Léa, Doc", "Ganger"), (club, "Kestrel, Brick", "Mage")):
        await evening.type(GM, "scene open", target=names)
        await evening.type(GM, "combat add", type=foe)
    return docks, club, main.at(**BACKSTAGE)


async def test_two_threads_and_a_private_channel_with_a_restart_in_the_middle(fake, database, query):
    here, there, hidden = (fake.place(**where) for where in (DOCKS, CLUB, BACKSTAGE))
    async with seeded(fake, database, seed=4):
        docks, club, backstage = await split_party(fake)
        assert set(turn_cards(fake)) == {here, there}
        listed = (await backstage.type(GM, "scene list")).text
        assert "thread-0" in listed and "thread-1" in listed

        untouched = turn_cards(fake)[there]
        await docks.attack()
        await docks.tap(docks.acting, "next")
        await backstage.type(GM, "gm npc", name="Sniper", stats="STR 3 WIL 3")
        await backstage.type(GM, "damage", target="Doc", amount="1S")
        assert turn_cards(fake)[there] == untouched and "S 1/10" in text_of(turn_cards(fake)[here])

    async with seeded(fake, database, seed=5):
        await backstage.type(GM, "damage", target="Brick", amount="2S")
        assert turn_cards(fake)[there]["id"] == untouched["id"] and "S 2/10" in text_of(turn_cards(fake)[there])

        await club.tap(club.acting, "next")
        assert set(turn_cards(fake)) == {here, there} and turn_cards(fake)[there]["id"] != untouched["id"]
        await docks.type(GM, "combat end")
        assert set(turn_cards(fake)) == {there}
    in_the_open = [one for one in fake.seen_by(PLAYERS["Léa"]) if one["channel_id"] != hidden]
    assert "Sniper" not in "".join(map(text_of, in_the_open))


async def test_a_fight_stays_in_its_channel_until_it_is_shown_elsewhere_or_the_channel_goes(fake, database):
    thread, parent, other = fake.place(**DOCKS), fake.place(), fake.place(**BACKSTAGE)
    main = Evening(fake, "anarchy", "en")
    async with seeded(fake, database, seed=4):
        await main.prepare()
        await main.at(**DOCKS).type(GM, "combat start")
        answer = await main.type(GM, "round next")
        assert answer.private and f"<#{thread}>" in answer.text
        assert turn_cards(fake)[thread]["content"] == f"<@{main.at(**DOCKS).acting}>"

        # An archived thread takes no edit, but a post reopens it.
        fake.archived.add(thread)
        await main.type(GM, "damage", target="Doc", amount="1S")
        assert list(turn_cards(fake)) == [thread] and "S 1/10" in text_of(turn_cards(fake)[thread])

        fake.delete(thread)
        await main.type(GM, "round next")
        assert list(turn_cards(fake)) == [parent]
        await main.at(**BACKSTAGE).type(GM, "combat show")
        assert list(turn_cards(fake)) == [other]


async def test_a_scene_takes_the_name_of_a_channel_that_the_bot_cannot_view(fake, database):
    evening = Evening(fake, "anarchy", "en").at(room=UNSEEN, app_permissions=0)
    async with seeded(fake, database):
        await evening.prepare()
        await evening.type(GM, "scene open", target="Léa")
        listed = (await evening.type(GM, "scene list")).text
    assert f"channel-{UNSEEN}" in listed and "hidden" not in listed


async def test_nothing_counts_in_a_locked_thread(fake, database, query, log):
    evening = Evening(fake, "anarchy", "en").at(**DOCKS)
    async with seeded(fake, database):
        await evening.prepare()
        await evening.type(GM, "combat start")
        before, card = query("SELECT count(*) FROM journal"), evening.turn_card
        fake.locked.add(fake.place(**DOCKS))
        typed = fake.slash("damage", {"target": "Doc", "amount": "1P"}, timeout=0.1, **DOCKS)
        pressed = fake.press(card, control(card, "next"), timeout=0.1, **DOCKS)
        await asyncio.gather(typed, pressed, return_exceptions=True)
        await until(lambda: log().count("50083") == 2)
    assert query("SELECT count(*) FROM journal") == before


async def test_a_change_of_turn_order_redraws_every_scenes_card(fake, database):
    async with seeded(fake, database, seed=4):
        *_, backstage = await split_party(fake)
        before = {place: text_of(card) for place, card in turn_cards(fake).items()}
        await backstage.type(GM, "gm rule", name="turn_order", value="sides")
        await until(lambda: all(text_of(card) != before[place] for place, card in turn_cards(fake).items()))
        assert turn_cards(fake).keys() == before.keys()
