"""The standard fight, by taps alone: four player characters against six gangers and a mage."""

import pytest

from tests.support.evening import GM, PLAYERS, Evening, control, lines, seeded
from tests.support.fake_discord import controls, text_of


async def start(evening):
    await evening.prepare()
    with evening.new_messages() as posted:
        await evening.start_fight()
    return posted


@pytest.mark.parametrize(("system", "language", "seed"), [("anarchy", "fr", 1), ("cyberpunk", "en", 4)])
async def test_a_quick_round_is_seven_inputs_and_eight_messages(fake, database, system, language, seed):
    async with seeded(fake, database, seed):
        evening = Evening(fake, system, language)
        await start(evening)
        await evening.type(GM, "gm rule", name="quick_turns", value="on")
        inputs, messages, longest = await evening.quick_round()
        assert (6 <= inputs <= 7, messages <= 8, longest <= 22) == (True, True, True), (inputs, messages, longest)


@pytest.mark.parametrize(("system", "language", "seed"), [("anarchy", "fr", 1), ("cyberpunk", "en", 4)])
async def test_without_quick_turns_an_attack_edits_the_turn_card_and_next_passes_it(
    fake, database, system, language, seed
):
    async with seeded(fake, database, seed):
        evening = Evening(fake, system, language)
        opening = sum(map(lines, await start(evening)))
        evening.inputs, longest, attacks = 0, 0, 0
        with evening.new_messages() as posted:
            while evening.turn_card["embeds"][-1]["title"].endswith(" 1"):
                card, user = evening.turn_card["id"], evening.acting
                answer = await evening.attack()
                assert (answer.body["type"], evening.turn_card["id"]) == (7, card)
                longest, attacks = max(longest, *map(lines, fake.messages.values())), attacks + 1
                await evening.tap(user, "next")
                # It keeps what happened, unless that was a ping of its own, and loses the order.
                (kept,), (*results, _) = fake.messages[card]["embeds"], answer.data["embeds"]
                assert kept["title"] == results[0]["title"] if results else lines(fake.messages[card]) == 1
                assert not control(fake.messages[card], "next") and not control(fake.messages[card], "strike")
                assert evening.turn_card["content"] == ("" if evening.acting == user else f"<@{evening.acting}>")
        inputs, longest = evening.inputs, max(longest, *map(lines, posted))
        with evening.new_messages() as status:
            await evening.type(GM, "status")
        figures = inputs, len(posted), longest, opening, sum(map(lines, status))
        assert attacks == 6
        assert [figure <= bar for figure, bar in zip(figures, (12, 9, 22, 16, 16), strict=True)] == [True] * 5, figures
        assert "<:die_" in "".join(map(text_of, posted))


async def test_a_wrong_stale_or_second_tap_says_why_in_private_and_changes_nothing(fake, database, query):
    async with seeded(fake, database, seed=4):
        evening = Evening(fake, "anarchy", "en")
        await start(evening)
        while evening.acting == GM:
            await evening.tap(GM, "next")
        player, card = evening.acting, evening.turn_card
        other = next(user for user in PLAYERS.values() if user != player)

        async def refused(user, action, *labels):
            before = query("SELECT data FROM characters"), dict(fake.messages)
            (answer,) = fake.posted_by(await evening.tap(user, action, *labels, on=card))
            assert answer not in fake.seen_by(GM) and query("SELECT data FROM characters") == before[0]
            assert all(fake.messages[id_] == message for id_, message in before[1].items())
            return text_of(answer)

        assert "'s turn: only their player" in await refused(other, "strike", "Ganger 1")
        await evening.tap(player, "strike", "Ganger 1")
        assert "done already" in await refused(player, "strike", "Ganger 1")
        await evening.tap(player, "next")
        assert "already over" in await refused(player, "next")


async def test_an_evening_with_a_restart_in_the_middle(fake, database, query):
    def physical(name):
        return query("SELECT json_extract(data, '$.body.physical') FROM characters WHERE name = ?", name)[0][0]

    evening = Evening(fake, "anarchy", "en")
    async with seeded(fake, database, seed=4):
        await start(evening)
        assert len(evening.turn_card["embeds"][-1]["description"].splitlines()) == 6
        while evening.acting == GM:
            await evening.tap(GM, "next")
        wrong = (await evening.type(GM, "damage", target="Mage", amount="4P")).message
        await evening.type(GM, "damage", target="Doc", amount="5P")
        await evening.tap(evening.acting, "strike", "Ganger 3")
        await evening.tap(evening.acting, "next")
        kept = physical("Doc"), physical("Ganger 3"), evening.turn_card["id"]

    async with seeded(fake, database, seed=5):
        assert physical("Mage") == 4
        await evening.tap(GM, "undo", on=fake.messages[wrong["id"]])
        assert "Taken back" in text_of(fake.messages[wrong["id"]])
        assert (physical("Mage"), physical("Doc"), physical("Ganger 3"), evening.turn_card["id"]) == (0, *kept)
        assert (await evening.attack()).body["type"] == 7

        await evening.type(GM, "combat end")
        await evening.tap(GM, "clear")
        assert {name for (name,) in query("SELECT name FROM characters")} == {*PLAYERS, "Mage"}
        assert evening.turn_card is None
        assert query("SELECT name FROM bestiary ORDER BY key") == [("Ganger",), ("Mage",)]

        ((clock,),) = query("SELECT json_extract(data, '$.clock') FROM tables")
        await evening.type(GM, "rest", duration="1 week")
        presses = 0
        while stopped := evening.holder("continue"):
            assert (presses := presses + 1) < 40
            if control(stopped, "tend"):
                await evening.tap(GM, "tend", on=stopped)
                await evening.tap(GM, "care")
            assert not (await evening.tap(GM, "continue")).private
        assert presses
        assert query("SELECT json_extract(data, '$.clock') FROM tables") == [(clock + 7 * 86400,)]
        assert all(one["custom_id"].startswith("toubib:") for sent in fake.messages.values() for one in controls(sent))
