"""A secret shows nowhere, through the real process."""

import asyncio
import json
import random

from tests.support.evening import GM, PLAYERS, Evening, control, seeded
from tests.support.fake_discord import controls, until
from tests.support.payloads import CLOSED
from tests.support.plots import GUESSES, IN_PREPARATION, IN_THE_CELLAR, MARK, STATS, commands, completed, guessed

CELLAR, PREPARATION = {"thread": 0, "private": True}, {"room": 1}
IN_THE_HALL = f"Guard{MARK}"
ANA, BO = PLAYERS["Léa"], PLAYERS["Doc"]


async def plot(fake):
    main, stats = Evening(fake, "anarchy", "en"), STATS["anarchy"]
    cellar, preparation = main.at(**CELLAR), main.at(**PREPARATION)
    await main.type(GM, "gm setup", system="anarchy", language="en", reminder="1h")
    for name in ("Léa", "Doc"):
        await main.type(PLAYERS[name], "character create", name=name, stats=stats, weapons="Knife")
    for name in (*IN_THE_CELLAR, IN_PREPARATION):
        await main.type(GM, "gm npc", name=name, stats=stats, major=True, weapons="Bladexyzzy 3P")
    await cellar.type(GM, "scene open", name="Plotxyzzy", target=", ".join(("Léa", *IN_THE_CELLAR)))
    await cellar.type(GM, "hazard custom", target="Léa", name="Effectxyzzy", dice=-1)
    await cellar.type(ANA, "roll", dice="1d6 # labelxyzzy")
    await preparation.type(GM, "damage", target=IN_PREPARATION, amount="11P")
    await preparation.type(GM, "roll", dice="1d6 # labelxyzzy")
    return main, cellar


async def remind(main, *evenings):
    """Lets every wait fall due, until each of these channels has had a reminder."""
    await asyncio.sleep(1)
    await main.type(GM, "gm setup", reminder="1s")
    await until(lambda: all(reminders_in(main.fake, one.where) for one in evenings))
    await main.type(GM, "gm setup", reminder="1h")


def reminders_in(fake, where):
    here = fake.place(where.get("room", 0), where.get("thread"))
    return [one for one in fake.messages.values() if one["channel_id"] == here and "Reminder" in json.dumps(one)]


def read_in_main(fake):
    """All that Bo has been shown there."""
    return [one for one in fake.seen_by(BO) if one["channel_id"] == fake.place()]


async def test_a_secret_shows_nowhere(fake, database, full):
    chance = random.Random(0)
    async with seeded(fake, database, seed=1):
        main, cellar = await plot(fake)
        # The cellar's fight is begun and played from outside it.
        await main.type(GM, "combat start", target=", ".join(("Léa", *IN_THE_CELLAR)))
        await until(lambda: cellar.turn_card)
        first = cellar.turn_card["id"]
        await main.type(GM, "round next", character=cellar.turn_card["embeds"][-1]["title"][2:5])
        await until(lambda: cellar.turn_card and cellar.turn_card["id"] != first)
        for user, command, options in (
            (GM, "attack", {"target": "Léa", "attacker": IN_THE_CELLAR[0]}),
            (ANA, "damage", {"target": IN_THE_CELLAR[1], "amount": "1"}),
            (ANA, "status", {"target": "Léa"}),
            (GM, "status", {}),
            (GM, "time", {"duration": "1h"}),
        ):
            await main.type(user, command, **options)
        assert main.holder("secret", BO) and MARK in json.dumps(cellar.turn_card)
        # Ana's request waits in the main channel; this test, called from there, and the turn wait in the cellar.
        await main.type(GM, "test", dice="perception # callxyzzy", target="Léa")
        await remind(main, main, cellar)
        assert MARK in json.dumps(reminders_in(fake, CELLAR)).lower()

        outsider, replies = main.as_user(BO), []
        for command in commands("anarchy") * (5 if full else 1):
            if not command.gm_only:
                replies.append(await fake.slash(command.command, guessed(command, chance), **outsider))
        for command, option in completed("anarchy"):
            for typed in ("", chance.choice(GUESSES)):
                replies.append(await fake.autocomplete(command.command, option.name, typed, **outsider))
        for message in [one for one in read_in_main(fake) if not control(one, "forget")]:
            for button in (one for one in controls(message) if "options" not in one):
                replies.append(await fake.press(message, button, **outsider))
        await main.type(BO, "history")
    assert len(replies) > 60
    for shown in (*(reply.body for reply in replies), *read_in_main(fake)):
        assert MARK not in json.dumps(shown).lower(), shown


async def test_the_gm_mentions_nobody_into_a_private_thread(fake, database):
    async with seeded(fake, database, seed=1):
        main, cellar = await plot(fake)
        await main.at(thread=1, private=True).type(GM, "test", dice="perception")
        await main.at(thread=2).type(GM, "test", dice="perception")
        await cellar.type(GM, "test", dice="perception")
        await main.at(room=CLOSED).type(GM, "test", dice="perception")
        await main.at(room=CLOSED, thread=0).type(GM, "test", dice="perception")
        pinged = {one["channel_id"]: one["content"] for one in fake.messages.values() if control(one, "test")}
    assert [pinged[fake.place(thread=number)] or "" for number in range(3)] == [f"<@{ANA}>", "", f"<@{BO}>"]
    assert [pinged[fake.place(CLOSED, thread)] or "" for thread in (None, 0)] == ["", ""]


async def test_the_gm_moves_a_fight_to_a_channel_that_has_not_met_its_foes_with_one_tap(fake, database):
    async with seeded(fake, database, seed=1):
        main, _ = await plot(fake)
        preparation = main.at(**PREPARATION)
        await main.type(GM, "gm npc", name=IN_THE_HALL, stats=STATS["anarchy"])
        await preparation.type(GM, "combat start", target=IN_THE_HALL)
        await main.type(GM, "combat show")
        assert MARK not in json.dumps(read_in_main(fake)).lower()
        await main.tap(GM, "move-fight")
        await until(lambda: main.holder("next", BO) and not preparation.turn_card)
        assert IN_THE_HALL in json.dumps(main.holder("next", BO))
        await main.tap(GM, "next", on=main.holder("next", BO))
        assert "round 2" in json.dumps(main.holder("next", BO)) and not preparation.turn_card


async def test_friends_notice_no_door_and_a_latecomer_costs_one_tap(fake, database):
    main, (*friends, late) = Evening(fake, "anarchy", "en"), PLAYERS.values()
    async with seeded(fake, database, seed=1):
        await main.type(GM, "start")
        for user in friends:
            await main.tap(user, "archetype", "Samurai")
        await main.tap(GM, "foes", "Ganger")
        assert main.turn_card and not main.holder("admit")
        await main.tap(late, "archetype", "Samurai")
        await until(lambda: main.holder("admit"))
        assert main.holder("admit")["content"] == f"<@{GM}>" and (await main.type(late, "combat join")).private
        await main.tap(GM, "admit")
        assert not (await main.type(late, "combat join")).private
