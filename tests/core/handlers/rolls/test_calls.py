"""A called test's few buttons know who pressed them, and a misspelt skill is one press from its roll."""

from dataclasses import replace

import pytest

from bot.cards.fitting import card_height
from bot.cards.replies import reply
from bot.cogs.sending.markup import DISCORD
from bot.parsing.fields.stats import stat_names
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import vocabulary
from tests.support.tables import everything, press_of, sitting

PLAYERS = {"ana": "Léa Delacroix", "bob": "Doc Halloran", "cy": "Kim", "dee": "Nyx", "eve": "Zed"}


async def seat(table, stats):
    for player, name in PLAYERS.items():
        await table.do(f"/character create name:{name} stats:{stats}", f"/gm assign target:{name} player:{player}")


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_a_test_called_of_five_keeps_to_four_buttons_and_sixteen_lines(language):
    async with sitting(language=language) as table:
        await seat(table, "STR 3 WIL 5 LOG 5 edge 2")
        call = answer = await table.do("/test dice:perception vs hard in the dark")
        assert [one.name for one in call.messages[0].card.buttons] == ["roll", "roll-edge", "finish", "details"]
        for player, name in PLAYERS.items():
            answer = await table.do(f":as {player}", ":dice 1 1 1 1 1 5 2", shared(call, "roll"))
            filled = table.outcome
            assert name not in [one.name for one in filled.view.pending]
            assert len((card := answer.messages[0].card).buttons) <= 4 and card_height(card) <= 16
            await table.refused(shared(call, "roll"), "already-rolled")
        (on_discord,) = reply(filled, DISCORD)
        assert card_height(on_discord.card) <= 16 and all(name in on_discord.card.body for name in PLAYERS.values())
        await table.do(":as cy", press_of(answer, "test-luck"))
        assert [(await table.status(name))["edge"] for name in ("Kim", "Nyx")] == [1, 2]
        await table.refused(press_of(answer, "test-luck"), "nothing-to-reroll")


def shared(answer, name):
    return next(one.press for one in answer.messages[0].card.buttons if one.name == name)


async def test_the_gm_rolls_for_one_by_the_menu_by_name_or_by_an_older_button():
    async with sitting() as table:
        await seat(table, "STR 3 WIL 3 edge 1")
        call = await table.do("/test perception")
        await table.refused(roll := shared(call, "roll"), "pick-a-roller")
        await table.do(":click roll-for Kim", ":click roll Zed", replace(roll, character=1, index=0))
        assert [one.name for one in table.outcome.view.pending] == ["Doc Halloran", "Nyx"]
        await table.do(":as stranger")
        await table.refused(roll, "not-called")
        await table.do(":as bob", shared(call, "roll-edge"))
        assert (await table.status("Doc Halloran"))["edge"] == 0
        await table.refused(":click roll-for Nyx", "gm-only")
        await table.do(":as gm", ":click roll-for rest")
        assert not table.outcome.view.pending


async def test_only_their_player_or_the_gm_picks_a_skill_for_those_who_lack_it():
    async with sitting("cyberpunk") as table:
        await seat(table, "Body 4 Pistolet 6")
        await table.do("/gm npc Guard stats:Body 3 Katana 5")
        call = await table.do("/test dice:alertness target:party, Guard secret:false")
        await table.do(":as ana")
        await table.refused(":click skill Kim · Pistolet", "not-yours")
        await table.refused(":click roll")
        assert len((await table.do(":click skill Pistolet")).rolled) == 1
        assert "Katana" not in repr(call.messages)
        await table.do(":as gm")
        await table.refused(":click finish")
        assert len((await table.do(":click skill rest")).verdicts) == 6


async def test_a_corrected_roll_keeps_its_words_and_stays_out_of_the_history(party):
    await party.do(":as ana")
    await party.refused("/roll dice:stelth hidden malus 1 pickpocket")
    await party.do(":as bob")
    await party.refused(":click confirm")
    answer = await party.do(":as ana", ":click confirm")
    assert len(answer.rolled) == 2 and all(message.private for message in answer.messages)
    assert "pickpocket" not in everything(await party.do(":as bob", "/history"))


def test_no_common_name_is_two_skills_or_a_stat():
    names = [name for key in SYNTAX["cyberpunk"].common_skills for name in vocabulary("common-skill", (key,))]
    names += stat_names("cyberpunk")
    assert [name for name in names if names.count(name) > 1] == []
