"""The welcome card, and the ready characters and foes."""

from dataclasses import replace

import pytest

from bot.cards.fitting import card_height
from bot.core.starters import STARTERS
from bot.rules.limits import DAY
from tests.support.tables import controls, everything, press_of, sitting

GAMES = ("anarchy", "cyberpunk")


def welcome_card(answer):
    return next(message.card for message in answer.messages if any(one.name == "style" for one in message.card.menus))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("system", GAMES)
async def test_one_command_and_five_picks_reach_the_first_turn(system, language):
    async with sitting(system, language) as table:
        answers = [await table.do("/start")]
        for user, key in zip(("ana", "bob", "cy", "dee"), STARTERS[system].archetypes, strict=False):
            answers.append(await table.do(f":as {user}", f":click archetype {key}"))
            assert f"@{user}" in welcome_card(answers[-1]).body
            assert {"skill", "edit", "rename"} <= {one.name for one in controls(answers[-1])}
        answers.append(await table.do(":as gm", ":click foes ganger"))
        assert answers[-1].messages[-1].is_turn_card
        assert sum(one.npc for one in (await table.characters()).values() if one.seat) == 4
        assert max(card_height(welcome_card(answer)) for answer in answers) <= 16


async def test_a_crowd_keeps_the_card_short_and_names_stay_unique():
    async with sitting(language="fr") as table:
        answer = await table.do("/start", *[":click archetype samurai"] * 9)
        assert list(await table.characters()) == ["Samouraï", *(f"Samouraï {number}" for number in range(2, 10))]
        assert card_height(welcome_card(answer)) <= 16
        assert "Samouraï 9" in (await table.do("/roll 3")).cards


async def test_the_table_takes_the_language_of_whoever_starts_it():
    async with sitting(language="fr") as table:
        await table.do("/start")
        table.origin = replace(table.origin, language="en")
        await table.do(":click archetype medic")
        assert list(await table.characters()) == ["Médic"]


async def test_the_gms_own_types_are_offered_in_private():
    async with sitting() as table:
        answer = await table.do("/bestiary save Wyvern STR 9 WIL 9 major:true", "/start")
        assert [("Wyvern" in repr(message), message.private) for message in answer.messages] == [
            (False, False),
            (True, True),
        ]
        assert "Wyvern" not in everything(await table.do(":as ana", "/start"))
        await table.do(":click archetype mage", ":as bob", ":click archetype medic")
        await table.refused(":click foes own", "gm-only")
        await table.do(":as gm", ":click foes own", ":click foes Wyvern")
        assert [one.name for one in (await table.characters()).values() if one.npc] == ["Wyvern"]


async def test_foes_use_the_gms_type_of_that_name_and_are_undone_in_one_step():
    async with sitting() as table:
        await table.do("/bestiary save Ganger STR 12 WIL 2", "/start")
        await table.refused(":click foes ganger", "no-party-yet")
        await table.do(":click archetype mage", ":click foes ganger")
        assert (await table.status("Ganger"))["physical_max"] == 14
        before = await table.contents()
        await table.do(":click foes thug", "/undo")
        assert await table.contents() == before


async def test_styles_set_the_same_whatever_came_before():
    async def after(*styles):
        await table.do(*(f":click style {style}" for style in styles))
        state = await table.state()
        return state.settings.quick_turns, state.settings.turn_order, state.reminder

    async with sitting() as table:
        await table.do("/start")
        assert await after("live") == await after("post", "live") == (True, "initiative", None)
        assert await after("post") == (True, "sides", DAY)
        await table.do("/gm setup reminder:1h")
        assert await after("classic") == (False, "initiative", 3600)


async def test_the_game_changes_only_at_an_empty_table():
    async with sitting() as table:
        assert "Solo" in everything(await table.do("/start", ":click system cyberpunk"))
        assert "system" not in [one.name for one in controls(await table.do(":click archetype solo"))]
        await table.refused(":click system anarchy", "table-not-empty")


async def test_house_rules_change_together_or_not_at_all():
    async with sitting("cyberpunk") as table:
        answer = await table.do("/start")
        await table.refused(press_of(answer, "house-rules", "odds=no", "daily_healing=lots"), "not-a-number")
        await table.do(press_of(answer, "house-rules", "odds=no", "daily_healing=3", "bleeding_saves=point"))
        settings = (await table.state()).settings
        assert (settings.odds, settings.daily_healing, settings.bleeding_saves) == (False, 3, "point")


async def test_a_settings_values_are_words_that_say_what_they_do():
    async with sitting(language="fr") as table:
        text = (await table.do("/gm rule")).cards
        assert "`absorption` : les points d’armure partent d’abord" in text
        assert [word for word in ("`roll`", "`absorb`", "`none`") if word in text] == []


async def test_an_archetype_is_named_in_either_language_and_then_changed():
    async with sitting() as table:
        await table.do("/character create name:Kai archetype:samouraï stats:Stealth 4 weapons:Taser")
        sheet = (await table.characters())["Kai"].body.sheet
        assert (sheet.strength, sheet.skill("stealth").rating, len(sheet.weapons)) == (5, 4, 4)
        assert "Samurai" in await table.refused("/character create name:Rico archetype:solo", "unknown-archetype")


async def test_the_empty_bestiary_offers_the_starters_and_grades_them():
    async with sitting() as table:
        await table.do("/bestiary list", ":click starter", "/bestiary save Rat STR 1 WIL 1")
        assert len(await table.types()) == len(STARTERS["anarchy"].types) + 1
        text = (await table.do("/bestiary list")).cards
        assert "Rat · slight threat" in text and "Cyborg · major NPC · a match for a party" in text
        assert "all already" in (await table.do("/bestiary starter")).cards


async def test_a_player_neither_changes_the_game_nor_confirms_a_threads_table():
    async with sitting(channel=8, home=7) as table:
        asked = await table.do("/start", "/gm table")
        assert "#7" in asked.text
        await table.do(":as ana")
        await table.refused(":click system cyberpunk", "gm-only")
        await table.refused(":click confirm", "gm-only")
