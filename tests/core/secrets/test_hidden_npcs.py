"""An NPC's numbers reach no player, by any route."""

import re
from dataclasses import replace

import pytest

from bot.core.background import BackgroundJobs
from bot.core.state.lookup import stem_of
from bot.requests.press import Press
from bot.storage.rows import Shards
from tests.support.random_play import SETUP, RandomPlay
from tests.support.tables import actions, everything, press_of, sitting

# The clock, the round, the page, an attack's hits and weapon, and how many of a crowd are in each state.
NO_FIGURE = (
    r"(?i)(round|page|of) \d+|×\d+|(after|elapsed:|taken:) .*|\d{4}-.*UTC|\d+ (more|other)"
    r"|⏱( \d+ (days?|h|min|s))+|Cyberpunk D6|(?m:^\d\. (Players|GM):)"
    r"|GM's Anarchy points: \d+|\d+ hits?|\d+ vs \d+|\d+ rolls|(attacks:|·) (Colt|\w+ pistol)[.:]"
    r"|\d+ of \d+ attacks( lands?( ?· [\w ]+)*)?|GM spends an Anarchy point \(\d+ left\)"
    r"|3 (extra|more) dice|\d+ net|Difficulty: \d+ di(c)?e\n🎲 [\d ]+→ \d+ hits?"
    r"|\d+ (?:\w+ly )?(?:unhurt|scratched|hurt|injured|wounded|standing|critical|down|dead)|after \d+ rounds?"
)


def words(message):
    """With the labels of its controls, and its attachment."""
    labels = [button.label for button in message.card.buttons]
    labels += (text for menu in message.card.menus for choice in menu.choices for text in choice[1:3])
    labels += (menu.prompt for menu in message.card.menus)
    return "\n".join([message.card.as_text(), *labels, message.file.data.decode() if message.file else ""])


async def what_players_read(table, answer, *looks):
    """The public part of an answer, then what a player gets from its Details and from those commands."""
    read = [message for message in answer.messages if not (message.private and table.origin.user == "gm")]
    entry, origin = table.outcome.entry, table.origin
    table.origin = replace(origin, user="ana", manages_server=False)
    for look in (*([Press("details", 1, entry)] if entry else []), *looks):
        seen = await table.enter(look)
        read += filter(None, (*seen.messages, seen.details))
    table.origin = origin
    return [words(message) for message in read]


@pytest.mark.parametrize("system", SETUP)
async def test_whatever_npcs_do_among_themselves_the_table_reads_no_figure(system, full):
    read, stems = 0, set()
    for seed in range(30 if full else 2):
        async with sitting(system, seed=seed) as table:
            await table.do(*SETUP[system][6:])
            play = RandomPlay(table, seed, users=["gm"], without="create|assign|rule|/test")
            for _ in range(150):
                move, answer = await play.move()
                # The home card can make a player character, whose figures are public.
                play.shown = [one for one in play.shown if one.press.action not in ("archetype", "create")]
                stems |= {re.escape(stem_of(name)) for name in await table.characters()}
                no_figure = rf"{NO_FIGURE}|({'|'.join(sorted(stems))}) \d+"
                looks = play.chance.sample(
                    ["/status Boss", "/status", "/history", "/character list", "/combat show"], 1
                )
                for text in await what_players_read(table, answer, *looks):
                    found = re.search(
                        ".*([0-9■▣□%🎲]|Colt|pistol|Firearms|Edge|destiny).*", re.sub(no_figure, "", text)
                    )
                    assert not found, f"{move}\n{found[0]}\n{text}"
                    read += 1
    assert read > 300


@pytest.mark.parametrize("system", SETUP)
async def test_whatever_anyone_does_an_npc_not_yet_met_is_not_named(system, full):
    checked = 0
    for seed in range(150 if full else 8):
        async with sitting(system, seed=seed) as table:
            await table.do(*SETUP[system])
            play, met = RandomPlay(table, seed, without="combat start|rename"), set()
            for _ in range(30):
                move, answer = await play.move()
                npcs = [one for one in (await table.characters()).values() if re.match("Boss|Ganger |Thug ", one.name)]
                met |= {one.name for one in npcs if one.revealed or not one.npc}
                # A player who guesses the name is answered with their own words.
                typed = move if isinstance(move, str) and table.origin.user != "gm" else ""
                hidden = [one.name for one in npcs if one.name not in met and one.name not in typed]
                text = "\n".join(await what_players_read(table, answer, "/history", "/status"))
                assert not [name for name in hidden if re.search(rf"{name}\b", text)], f"{seed} {move}\n{text}"
                checked += len(hidden)
    assert checked > 100


async def test_an_npc_is_unknown_until_it_is_targeted_in_public(table):
    await table.do("/gm npc Dragon STR 9 WIL 9 major:true", "/damage Léa 1", "/gm set Dragon physical 13", "/gm export")
    await table.do("/round end", "/roll dice:2d6 character:Dragon", ":as ana")
    for line in ("/status", "/character list", "/history", "/status Drag", "/damage Dragen 1", "/privacy export"):
        assert "Dragon" not in everything(await table.enter(line))
    assert [found.value for found in await table.core.suggest(table.origin, "targets", "d", "en")] == ["Doc"]

    await table.do(":as gm", "/roll dice:1d6 character:Dragon secret:false", ":as ana")
    assert await table.status("Dragon") == {
        **{"state": "dying", "effects": [], "notes": "", "counters": {}, "master": None},
        **{"acting": False, "side": "foes", "scene": "main"},
    }
    await table.do(":as gm", "/undo", ":as ana")
    assert "Dragon" not in await table.refused("/status Drag")


async def test_a_player_treating_an_npc_learns_only_how_it_went(table):
    await table.do("/gm npc Ganger STR 4 WIL 2", "/damage Ganger 7P", "/gm assign Doc bob", ":as bob")
    assert "dice" not in (await table.do("/heal Ganger")).text
    table.dice.load([5, 5, 5, 2, 2, 2, 2, 2])
    outcome = await table.do(":click roll")
    assert "Doc · Biotech: success" in outcome.text
    assert not re.search("[0-9]", outcome.text)
    assert "Biotech 5" not in everything(await table.do("/privacy export"))
    assert not re.search("[0-9]", (await table.do(":click details")).text.partition("🩹 Ganger")[2])
    assert "4/10" in (await table.do(":as gm", ":click details")).text


async def test_a_secret_roll_is_for_its_roller_and_the_gm(table):
    await table.do("/character edit Léa edge 2", "/gm assign Léa ana", ":as ana", ":dice 2 2 2")
    assert all(message.private for message in (await table.do("/roll 3 whisper secret:true")).messages)
    assert "Edge: reroll" not in (await table.do(":as bob", "/status Léa")).text
    assert all(message.private for message in (await table.do(":as ana", ":click edge")).messages)
    seen = {user: everything(await table.do(f":as {user}", "/history")) for user in ("ana", "bob", "gm")}
    assert {user: "whisper" in text or "↻" in text for user, text in seen.items()} == {
        "ana": True,
        "bob": False,
        "gm": True,
    }


async def test_cybertechnology_does_not_tell_a_player_an_npcs_essence(table):
    await table.do("/gm npc Ganger STR 4 WIL 2", "/damage Ganger 7P", "/character edit Doc cybertech")
    await table.do("/gm assign Doc bob", "/heal Ganger healer:Doc")
    assert "Essence" in await table.refused("/assist Ganger helper:Doc method:cybertech")
    assert "Essence" not in (await table.do(":as bob", "/assist Ganger method:cybertech")).text
    assert "= 8 dice" in (await table.do(":as gm", "/status Ganger")).text


async def test_a_request_on_an_npc_offers_no_figures(table):
    await table.do("/gm npc Ganger STR 4 WIL 2", "/damage Ganger 1", ":as ana")
    (message,) = (await table.do("/damage Ganger 6P")).messages
    assert [button.name for button in message.card.buttons] == ["confirm", "cancel"]


async def test_a_request_whose_carer_is_gone_does_not_pick_a_hidden_namesake(party):
    await party.do("/gm npc name:Doctor Evil stats:STR 3 WIL 3", ":as bob", "/rest 1h target:Léa carer:Doc")
    await party.do("/character delete Doc", ":as gm")
    await party.refused(":click confirm", "request-lapsed")


async def test_a_roll_for_a_hidden_npc_is_private_unless_the_gm_says_otherwise(party):
    await party.do("/gm npc Dragon STR 9 WIL 9")
    assert all(message.private for message in (await party.do("/roll dice:STR character:Dragon")).messages)
    assert not (await party.characters())["Dragon"].revealed
    assert not (await party.do("/roll dice:STR character:Dragon secret:false")).messages[0].private


async def test_an_undone_entrance_leaves_the_players_history_until_it_is_redone(party):
    start = await party.do("/gm npc Dragon STR 9 WIL 9", "/combat start")
    for line, known in (("/undo", False), ("/redo", True)):
        await party.do(":as gm", line, ":as ana")
        for look in ("/history", "/status", press_of(start, "details")):
            assert ("Dragon" in everything(await party.do(look))) == known


async def test_that_an_npc_has_a_destiny_point_is_the_gms_alone():
    async with sitting("cyberpunk") as table:
        await table.do("/gm npc Boss stats:body 4 destiny 1 major:true", "/gm set Boss wounds 20", "/combat start")
        public, *others = (await table.do(":dice 1 1 1", "/round end")).messages
        assert (await table.characters())["Boss"].fate
        assert not {"luck", "accept"} & {button.press.action for button in public.card.buttons}
        assert "destiny" not in words(public).lower()
        assert any(one.private and "luck" in {button.press.action for button in one.card.buttons} for one in others)
        assert not {"luck", "accept"} & actions(await table.do(":as ana", "/status Boss"))


async def test_a_hidden_npc_is_named_in_no_refusal_and_no_reminder():
    async with sitting("cyberpunk", channel=5) as table:
        await table.do("/character create Vi body 4", "/gm assign Vi ana", "/gm setup reminder:1min")
        await table.do("/gm npc Boss stats:body 4 destiny 1 major:true", "/gm set Boss wounds 20")
        await table.do("/combat join Vi", ":dice 1 1 1", "/round end")
        assert "Boss" in await table.refused("/round end", "clock-awaits-fate")
        await table.do(":as ana")
        assert "Boss" not in await table.refused("/round next", "clock-awaits-fate")
        now = table.core.clock()
        table.core.clock = lambda: now + 61
        reminders = await BackgroundJobs(table.core, Shards(1, [0])).claim_reminders()
        assert {(one.kind, one.name) for one in reminders} == {("fate", ""), ("turn", "Vi")}


async def test_an_npcs_help_shows_as_hits_and_nothing_else(party):
    await party.do("/gm npc Medic STR 3 WIL 3 LOG 7 biotech 6", "/damage Léa 3P", "/heal Léa healer:Doc")
    public = words((await party.do(":dice 5 5" + " 2" * 11, "/assist Léa helper:Medic")).messages[0])
    assert party.outcome.view.shown[0].care.roll.terms[-1].value == 2
    assert not re.search("LOG 7|Biotech 6|13|🎲", public)


async def test_in_an_attack_an_npcs_weapon_and_hits_are_public_and_nothing_else(party):
    await party.do("/gm npc Boss stats:STR 7 WIL 7 AGI 17 Firearms 13 edge 2 armor 19 major:true weapons:Talon 1P")
    await party.do(
        "/hazard custom Boss Cover dice:23", "/combat join Boss initiative:47", "/combat join Léa initiative:1"
    )
    read = []
    for line in (
        "/combat show",
        ":click armory",
        ":click weapon Talon",
        ":click attack Léa",
        "/attack Boss attacker:Léa",
    ):
        read += await what_players_read(party, await party.do(":dice 5 5 5" + " 2" * 150, line), "/history", "/status")
    assert "Talon: 3 hits" in (text := re.sub(r"\d{4}-.*UTC", "", "\n".join(read)))
    assert not re.findall(r"Firearms 13|\b(?:17|19|23|47|53|41|26)\b", text)


async def test_suggestions_come_only_from_a_sheet_that_the_user_may_read(party):
    await party.do("/gm npc Boss stats:STR 3 WIL 3 Origami 3+LOG weapons:Talon 9P", "/combat join Boss")
    await party.do("/hazard custom Boss Origami")
    for user in ("gm", "ana"):
        await party.do(f":as {user}")
        for source in ("weapon", "new-weapon", "roll", "skill", "ending-effect"):
            found = {one.value for one in await party.core.suggest(party.origin, source, "", "en", "Boss")}
            assert bool(found & {"Talon", "Origami"}) == (user == "gm")
        found = {one.value for one in await party.core.suggest(party.origin, "weapon", "", "en")}
        assert ("Talon" in found) == (user == "gm")
    assert "Talon" not in await party.refused("/attack Léa attacker:Boss weapon:x", "gm-only")
    assert "Talon" not in await party.refused("/odds Léa attacker:Boss weapon:x", "npc-figures")


async def test_an_npcs_turn_card_is_the_same_whatever_they_carry(party):
    cards = []
    for weapons in ("", "weapons:Talon 9P, Heavy pistol"):
        await party.do(f"/gm npc Boss stats:STR 3 WIL 3 {weapons}", "/combat join Boss initiative:9")
        cards.append(words((await party.do("/combat join Léa initiative:1", "/combat show")).messages[0]))
        await party.do("/combat end", "/character delete Boss")
    assert cards[0] == cards[1]


async def test_of_a_group_attacked_only_those_shot_at_are_revealed(party):
    await party.do("/gm npc Ganger count:3", "/attack Ganger attacker:party")
    assert [one.revealed for one in (await party.characters()).values() if one.npc] == [True, True, False]
