"""Who may know what, sentence by sentence."""

from dataclasses import replace

import pytest

from bot.storage.queries import journal
from tests.support.tables import everything, pings, press_of, sitting


def public(answer):
    return "\n".join(message.card.as_text() for message in answer.messages if not message.private)


async def knows(table, user, channel, name="Voss"):
    await table.do(f":as {user}", f":in {channel}")
    found = (await table.enter(f"/status {name}")).ok
    assert (name in everything(await table.do("/character list"))) == found
    assert (name in [one.value for one in await table.core.suggest(table.origin, "targets", "", "en")]) == found
    await table.do(":as gm")
    return found


@pytest.fixture
async def table(party):
    await party.do("/gm npc Voss stats:STR 4 WIL 4 major:true weapons:Knife")
    return party


@pytest.fixture
async def cellar(table):
    await table.do(":in cellar", "/scene open target:Léa, Voss name:Betrayal", "/damage target:Voss, Léa amount:1P")
    return table


async def test_an_npc_is_known_where_it_was_shown_and_in_the_threads_of_that_channel(table):
    await table.do(":in prep", "/damage Voss 1P")
    assert [await knows(table, "bob", one) for one in ("prep", "main", "other")] == [True, False, False]
    await table.do(":in main", "/damage Voss 1P")
    assert await knows(table, "bob", "other")


async def test_it_is_known_anywhere_to_the_players_whom_it_involved_and_then_only_in_private(table):
    await table.do(":in prep", "/attack Léa attacker:Voss")
    assert [await knows(table, one, "main") for one in ("ana", "bob")] == [True, False]
    await table.do(":as ana")
    for line in ("/status", "/status Voss", "/history", "/roll athletics against:Voss"):
        answer = await table.do(line)
        assert "Voss" in everything(answer) and not public(answer), line
    assert not await knows(table, "bob", "main")


async def test_undo_and_redo_restore_who_knows(table):
    await table.do(":in prep", "/damage Voss 1P", ":in main", "/roll 1d6 character:Voss secret:false")
    for line, known in (("/undo", False), ("/redo", True), ("/gm hide Voss", False), ("/undo", True)):
        await table.do(":in main", line)
        assert await knows(table, "bob", "main") == known, line
        if line.endswith("do"):
            assert await knows(table, "bob", "prep")
            assert ("Voss" in everything(await table.do(":as bob", ":in main", "/history"))) == known
            await table.do(":as gm")


async def test_knowledge_outlives_the_journal_and_travels_in_an_export(table, monkeypatch):
    monkeypatch.setattr(journal, "KEPT_ENTRIES", 3)
    monkeypatch.setattr(journal, "_PRUNE_EVERY", 1)
    await table.do(":in prep", "/attack Léa attacker:Voss", *["/gm set Doc stun 1", "/gm set Doc stun 0"] * 3)
    assert "Voss" not in everything(await table.do("/history"))
    (export,) = (await table.do("/gm export")).files
    for _ in range(2):
        seen = [await knows(table, *where) for where in (("ana", "main"), ("bob", "main"), ("bob", "prep"))]
        assert seen == [True, False, True]
        assert not public(await table.do(f"/gm import file:{export} replace:true"))


async def test_a_scene_does_not_exist_for_an_outsider(cellar):
    await cellar.do("/time 2h", ":in main", ":as bob")
    for line in ("/scene list", "/status", "/character list", "/recap", "/history", "/history target:Léa", "/start"):
        text = everything(await cellar.do(line))
        assert not [word for word in ("Betrayal", "Voss", "2 h", "1/10") if word in text], line
    for line in ("/status Léa", "/odds Léa", "/heal Léa", "/character export Léa", "/damage Léa 1"):
        await cellar.refused(line, "not-here")
    assert not await cellar.core.suggest(cellar.origin, "scene", "", "en")
    assert "Betrayal" in (await cellar.do(":in cellar", "/scene list")).text


@pytest.mark.parametrize("user", ["gm", "ana"])
@pytest.mark.parametrize("line", ["/status Léa", "/odds Léa", "/damage Léa 12P"])
async def test_what_its_channel_may_not_know_is_private_whoever_asks(cellar, user, line):
    answer = await cellar.do(":in main", f":as {user}", line)
    assert "Léa" in answer.text and not public(answer) and not pings(answer)
    assert "box" not in everything(await cellar.do(":as bob", "/history target:Léa"))
    assert "Léa" in public(await cellar.do(":in cellar", "/status Léa"))


async def test_outside_their_scene_a_roll_is_public_unless_it_shows_how_they_are(cellar):
    answer = await cellar.do("/damage Léa 3P", ":in main", ":as ana", "/roll 2d6")
    assert "Léa" in public(answer) and not public(await cellar.do("/roll firearms"))
    assert "4/10" not in everything(await cellar.do(":as bob", press_of(answer, "details")))
    answer = await cellar.do(":as gm", "/gm restore Léa", ":as ana", ":dice 2 2 2", "/roll 3")
    assert "Léa" in public(answer) and "luck" in [one.press.action for one in answer.messages[0].card.buttons]


async def test_a_request_from_another_scene_reaches_the_gm_and_nobody_else(cellar):
    answer = await cellar.do(":in main", ":as ana", "/damage Voss 3P")
    assert "Voss" not in public(answer) and pings(answer) == ["gm"]
    await cellar.do(":as bob")
    await cellar.refused(press_of(answer, "secret"), "gm-only")
    assert not public(await cellar.do(":as gm", ":click open", ":click confirm"))
    assert await cellar.boxes("Voss") == [4]


async def test_details_and_old_buttons_give_no_more_than_commands(table):
    before = await table.do("/damage Léa 2P")
    await table.do(":in cellar", "/scene open target:Léa")
    after = await table.do("/damage Léa 5P")
    await table.do(":in main", ":as bob")
    await table.refused(press_of(after, "details"), "gm-only")
    await table.refused(press_of(before, "tend"), "not-here")
    assert "7/10" not in everything(await table.do(press_of(before, "details")))


async def test_the_terminal_lists_no_choice_of_another_channels_menu(cellar):
    await cellar.do("/combat join Léa initiative:9", "/combat join Voss initiative:1", ":in main", ":as bob")
    assert "Voss" not in await cellar.refused(":click attack nobody")


async def test_after_vs_an_npc_known_elsewhere_is_nobody(table):
    await table.do(":in prep", "/damage Voss 1P", ":in main", ":as bob")
    assert (await table.do("/roll 3 vs Voss")).verdicts == ()


@pytest.mark.parametrize(
    "lines",
    [
        ["/gm hide Voss"],
        [":in cellar", "/scene open target:Voss", "/scene close", ":in main"],
        ["/damage Voss 1P secret:true"],
        ["/hazard custom Voss Drunk secret:true"],
        ["/gm npc Mole STR 3 WIL 3", "/attack Mole attacker:Voss secret:true", "/character delete Mole"],
    ],
)
async def test_off_stage_it_is_unknown_and_stays_out_of_a_fight_until_it_is_brought_back(table, lines):
    await table.do("/damage Voss 1P", *lines, "/combat start")
    assert not await knows(table, "ana", "main") and not (await table.characters())["Voss"].seat
    await table.do("/combat end", "/damage Voss 1P", "/combat start")
    assert await knows(table, "ana", "main") and (await table.characters())["Voss"].seat


async def test_backstage_says_so_and_leaves_a_fighter_on_stage(table):
    assert "off stage" in (await table.do("/damage Voss 1P", "/damage Voss 1P secret:true")).cards
    assert "off stage" not in (await table.do("/combat join Voss", "/damage Voss 1P secret:true")).text
    assert await knows(table, "ana", "main")


@pytest.mark.parametrize("skip", [["/time 1h"], [":as ana", "/rest 1h", ":as gm", ":click confirm"]])
async def test_a_skip_tells_the_table_of_allies_and_the_gm_of_foes(table, skip):
    await table.do("/gm npc Pal stats:STR 4 WIL 4 major:true", "/combat join Pal side:party", "/combat end")
    answer = await table.do("/damage target:Voss, Pal amount:11P", *skip)
    assert "Pal" in public(answer) and "Voss" not in public(answer) and "Voss" in answer.cards
    assert "Voss" not in everything(await table.do(":as ana", press_of(answer, "details")))


async def test_a_fight_tried_out_in_private_is_not_shown_elsewhere(table):
    await table.do(":in prep", "/combat start target:Voss, Léa", ":in main")
    for user in ("gm", "ana"):
        answer = await table.do(f":as {user}", "/combat show")
        assert "Voss" in answer.text and not public(answer)
    await table.do(":as bob")
    await table.refused("/combat show", "no-combat")
    # Once every player is in it, there is nothing left to give away.
    assert "Voss" in public(await table.do(":as gm", ":in prep", "/combat join Doc", ":in main", "/combat show"))


async def test_in_private_the_gm_mentions_only_those_who_belong_there(table):
    assert pings(await table.do(":in prep", "/test perception")) == []
    await table.do(":as bob", "/roll 1d6", ":as gm")
    assert pings(await table.do("/test perception")) == ["bob"]
    assert pings(await table.do(":in cellar", "/scene open target:Léa", "/test perception")) == ["ana"]


async def test_a_hidden_npcs_called_test_is_not_posted(table):
    answer = await table.do("/test perception target:Voss, Léa")
    assert answer.messages and not public(answer) and not pings(answer)
    assert not await knows(table, "ana", "main")


async def test_an_npc_known_in_an_earlier_format_stays_known_to_all():
    async with sitting(channel=1, home=1) as table:
        await table.do("/character create Léa STR 3 WIL 3", "/gm assign Léa ana", "/gm npc Voss STR 3 WIL 3")
        (export,) = (await table.do("/damage Voss 1P", "/gm export")).files
        export.write_text(export.read_text().replace('"known_', '"unknown_').replace('"version": 4', '"version": 3'))
        await table.do(f"/gm import file:{export} replace:true", "/damage Voss 1P")
        table.origin = replace(table.origin, user="ana", manages_server=False, channel=2, home=2)
        assert "Voss" in public(await table.do("/status Voss"))
