"""Seats: what a stranger may do, and how the GM lets them in or sends them off."""

import json
from dataclasses import replace
from itertools import count

import pytest

from bot.rules.limits import MAX_NEWCOMERS
from bot.storage.queries.journal import KEPT_OF_A_STRANGER, ids_in
from tests.support.journals import on_disk
from tests.support.random_play import SETUP, RandomPlay
from tests.support.tables import controls, crashed, pings, press_of, sitting

BIG = "/character create Big STR 9 WIL 9 edge 3"


@pytest.fixture
async def played():
    """Ana plays Léa, who is wounded, and Bob plays Doc. The troll is typing."""
    async with sitting(channel=1, home=1) as table:
        await table.do(":as ana", "/character create Léa STR 3 WIL 3 Firearms 4 weapons:Heavy pistol")
        await table.do(":as bob", "/character create Doc STR 2 WIL 4 LOG 5 biotech 5")
        await table.do(":as gm", "/bestiary save Ganger STR 3 WIL 3", "/damage Léa 2P", ":as troll")
        yield table


async def presence(table, name):
    return (await table.characters())[name].presence


async def test_the_gm_is_pinged_once_and_finds_the_buttons_again_in_the_recap(played):
    assert pings(await played.do(BIG)) == ["gm"]
    await played.refused("/character create Bigger STR 9 WIL 9", "one-character-to-wait")
    assert pings(await played.do("/character edit Big armor 9", "/character delete Big", BIG)) == []
    await played.do(":as gm", press_of(await played.do(":as gm", "/recap"), "admit"))
    await played.do(":as troll", "/damage Big 1P")


async def test_a_stranger_who_is_forgotten_leaves_no_trace(tmp_path):
    async with sitting(path=tmp_path / "t.db") as table:
        await table.do(
            "/character create Léa STR 3 WIL 3", "/damage Léa 1", ":as trollius", BIG.replace("Big", "Zorglub")
        )
        await table.do("/character delete Zorglub", BIG, ":as gm", ":click admit", ":as trollius")
        await table.do("/privacy erase", ":click confirm")
        assert [trace for trace in (b"trollius", b"Zorglub") if trace in on_disk(tmp_path / "t.db")] == []


async def test_one_who_was_refused_cannot_ask_again_even_once_forgotten(played):
    await played.do(BIG, ":as gm", ":click refuse", ":as troll")
    assert "Big" not in await played.characters()
    await played.refused(BIG, "seat-barred")
    await played.do("/privacy erase", ":click confirm", "/roll 1d6")
    await played.refused(BIG, "seat-barred")
    await played.do(":as gm", "/gm assign Doc troll", ":as troll", "/damage Doc 1S")


@pytest.mark.parametrize(
    "line",
    [
        "/combat join Big",
        "/combat start target:Big",
        "/scene open target:Big",
        "/gm assign Doc troll",
        "/gm setup door:open",
    ],
)
async def test_the_gm_admits_by_naming_and_one_undo_takes_it_back(played, line):
    await played.do(BIG, ":as gm", line)
    assert await presence(played, "Big") == "here"
    await played.do("/undo", ":as troll")
    assert await presence(played, "Big") == "waiting"
    await played.refused("/damage Big 1", "seat-awaited")


async def test_one_who_waits_is_no_part_of_anything_and_cannot_involve_others(played):
    await played.do(BIG)
    for line in ("/roll dice:athletics against:Léa", "/roll dice:athletics helpers:Doc"):
        await played.refused(line, "seat-awaited")
    await played.refused("/character edit Big rename:party", "name-taken")
    await played.do(":as gm", "/test perception", "/combat start")
    await played.refused("/test perception target:Big", "not-admitted")
    big = (await played.characters())["Big"]
    assert (big.calls, big.seat) == ([], None)


async def test_a_stranger_looks_only_from_where_the_table_is_played(played):
    await played.do(BIG, ":as gm", "/combat add Ganger", ":as troll", "/status", "/history", "/odds Léa")
    assert all(message.private for message in (await played.do("/combat show")).messages)
    played.origin = replace(played.origin, channel=2, home=2)
    await played.do("/roll 3", "/status Big", "/character export", "/help", "/character edit Big armor 1")
    for line in ("/status", "/combat show", "/start", "/history", "/character list", "/scene list", "/odds Léa"):
        await played.refused(line, "played-elsewhere")
    for line in ("/status Lé", "/status party", "/roll dice:3 against:party", "/character export Leia"):
        assert "Léa" not in await played.refused(line)
    assert [one.value for one in await played.core.suggest(played.origin, "character", "", "en")] == ["Big"]


async def test_a_strangers_doings_are_no_change_and_push_out_only_their_own(played):
    await played.do(":as cy", "/roll 1d6 # early", ":as troll", BIG, *["/roll 3"] * 2 * KEPT_OF_A_STRANGER)
    entries = await played.core.database.glance(lambda store: [one.actor for one in store.journal.latest(1)])
    assert (entries.count("troll"), entries.count("cy")) == (KEPT_OF_A_STRANGER, 1)
    await played.do(":as gm", "/undo")
    assert await played.boxes("Léa", "Big") == [0, 0]


async def test_undo_gives_back_a_name_that_a_stranger_has_taken_since(played):
    await played.do(
        ":as gm", "/character delete Doc", ":as troll", "/character create Doc STR 9 WIL 9", ":as gm", "/undo"
    )
    assert (await played.status("Doc"))["physical_max"] == 9
    await played.do(":click admit")
    assert {name: one.owner for name, one in (await played.characters()).items()} == {
        "Léa": "ana",
        "Doc": "bob",
        "Doc (2)": "troll",
    }


async def test_undoing_the_first_wound_opens_the_door_unless_another_stands(played):
    await played.do(":as gm", "/undo")
    assert (await played.state()).door_is_open
    await played.do("/redo", "/damage Doc 1P", "/undo target:Léa")
    assert not (await played.state()).door_is_open


async def test_the_line_at_the_door_is_bounded(played):
    for number in range(MAX_NEWCOMERS):
        await played.do(f":as u{number}", f"/character create N{number} STR 1 WIL 1")
    await played.do(":as troll")
    await played.refused(BIG, "door-crowded")


async def test_a_player_is_removed_in_mid_fight_and_one_undo_puts_it_all_back(played):
    await played.do(":as gm", "/combat join Doc initiative:9", "/combat add Ganger", "/combat join Léa initiative:1")
    await played.do("/damage Doc 3P", ":as bob", "/heal Léa", "/damage Léa 1P", ":as gm")
    before = await played.dump()
    await played.do("/gm remove bob")
    characters = await played.characters()
    assert (characters["Doc"].seat, characters["Doc"].presence, characters["Léa"].body.care) == (None, "away", None)
    await played.refused(":click confirm", "request-lapsed")
    await played.do(":as bob", "/roll 3")
    for line in ("/away back:true", "/character edit Doc armor 9", "/roll dice:3 character:Doc"):
        await played.refused(line)
    await played.do(":as gm", "/undo")
    assert await played.dump() == before
    await played.do(":click confirm", "/gm remove bob", "/gm assign Doc bob", ":as bob", "/damage Doc 1S")
    assert await presence(played, "Doc") == "here"


async def test_a_removed_player_who_is_dying_holds_up_no_clock(played):
    await played.do(":as gm", "/damage Doc 10P")
    await played.refused("/away Doc", "away-in-danger")
    body = (await played.do("/gm remove bob"), (await played.characters())["Doc"].body)[1]
    assert pings(await played.do("/round end")) + pings(await played.do("/time 10min")) == []
    assert (await played.characters())["Doc"].body == body


async def test_time_reaches_one_who_is_away_only_by_name(played):
    await played.do(":as gm", "/gm restore Léa", "/damage Léa 2S", ":as ana", "/away", ":as gm", "/rest 1d")
    assert (await played.status("Léa"))["stun"] == 2
    await played.do("/rest duration:1d target:Léa")
    assert (await played.status("Léa"))["stun"] == 0
    assert pings(await played.do("/gm set Léa stun 1")) == []
    await played.do("/combat start", ":as ana", "/combat join")
    assert await presence(played, "Léa") == "here"
    await played.refused("/away", "away-fighting")


async def test_requests_are_no_flood(played):
    assert "@ana" in (await played.do(":as ana", "/damage Doc 1P")).text
    again = await played.do("/damage doc 1p")
    assert (pings(again), controls(again)) == ([], [])
    await played.do(*(f"/damage Doc {amount}S" for amount in range(1, 5)))
    await played.refused("/damage Doc 5S", "too-many-requests")
    await played.do(":click cancel", "/damage Doc 5S", "/character delete Léa", ":as gm")
    assert not controls(await played.do("/recap"))
    await played.refused(":click confirm", "request-lapsed")
    await played.do("/undo", ":click confirm")
    assert (await played.status("Doc"))["stun"] == 5


async def test_no_roll_pushes_out_a_request_that_waits(played, monkeypatch):
    monkeypatch.setattr("bot.storage.queries.journal.KEPT_ENTRIES", 10)
    await played.do(":as ana", "/damage Doc 1P", ":as bob", *["/roll 1d6"] * 50, ":as gm", ":click confirm")
    assert await played.boxes("Doc") == [1]


async def test_seats_travel_in_an_export(played):
    await played.do(BIG, ":as ana", "/character delete Léa", ":as gm", "/gm remove bob")
    (export,) = (await played.do("/gm export")).files
    async with sitting() as other:
        await other.do(f"/gm import {export}", ":as ana", "/character create Nyx STR 3 WIL 3", ":as bob")
        await other.refused(BIG, "seat-barred")
        assert [await presence(other, name) for name in ("Nyx", "Doc", "Big")] == ["here", "away", "waiting"]
        await other.do(":as gm", "/recap", ":click admit", ":as troll")
        (mine,) = (await other.do("/privacy export")).files
    assert json.loads(mine.read_bytes())["tables"][0]["seat"] == "seated"


async def all_but(table, user):
    """The table, its journal and its waits, less what is this user's."""

    def read(store):
        row = store.tables.open(0, 0, None)[0]
        return (
            row._replace(last_character=0),
            [one for one in store.characters.all(row.id) if one.owner != user],
            [
                (one, store.journal.former(row.id, one.seq))
                for one in store.journal.latest(row.id)
                if one.actor not in (user, None)
            ],
            store.journal.last_change(row.id),
            {name: one for name, one in store.admissions.all(row.id).items() if name != user},
            store.scenes.all(row.id),
            store.types.all(row.id),
        )

    return await table.core.database.glance(read)


def outlined(everything):
    """For an erasure, which takes the user's character out of what the GM did, and leaves nothing of it to undo."""
    row, characters, entries, _, *rest = everything
    others = {one.id for one in characters}
    listed = [(one.seq, one.actor, bool(others & ids_in(one.subjects)) and one.state) for one, _ in entries]
    return row, characters, listed, rest


OF_THEIR_OWN = [
    *["/character create name:{spare} archetype:{ready}", "/character create name:{type} archetype:{ready}"],
    *["/character edit name:me rename:{name}", "/character edit name:me stats:armor {small}", "/character delete me"],
    *["/roll dice:{number}", "/roll dice:2d6 faces:1 2", "/roll dice:{number} secret:true", "/start", "/status me"],
    *["/roll dice:defense", "/away", "/away back:true", "/combat join", "/scene add target:me", "/privacy erase"],
]


# Each game begins with these, so that what is covered does not hang on which commands exist to draw from.
SURELY = ["/character create name:Kim archetype:{ready}", "/character edit name:Kim stats:armor 2", "/roll dice:2d6"]


async def is_a_stranger(table, user):
    admission = await table.core.database.glance(lambda store: store.admissions.of(1, user))
    return admission.status != "seated" if admission else not (await table.state()).door_is_open


@pytest.mark.parametrize(("system", "ready"), [("anarchy", "mage"), ("cyberpunk", "solo")])
async def test_a_stranger_changes_nothing(system, ready, full):
    """Between the table's own moves, the stranger types anything and presses whatever anyone was shown."""
    for seed in range(60 if full else 3):
        async with sitting(system, seed=seed) as table:
            await table.do(*SETUP[system], "/combat start", ":as troll")
            before = await all_but(table, "troll")
            for line in (*SURELY, *["/character delete Kim"] * (seed % 2)):
                await table.do(line.format(ready=ready))
                assert await all_but(table, "troll") == before, line
            players = RandomPlay(table, seed, users=("gm", "gm", "ana", "bob"), splits=True)
            stranger = RandomPlay(table, seed, splits=True)
            stranger.lines += [line.replace("{ready}", ready) for line in OF_THEIR_OWN] * 4
            users = (f"troll{number or ''}" for number in count())
            user = next(users)
            for _ in range(8):
                for _ in range(6):
                    await players.move()
                # If chance has let them in, the door is shut again and another takes their place.
                while not await is_a_stranger(table, user):
                    user = next(users)
                    await table.do(":as gm", f"/gm setup door:{'auto' if (await table.state()).played else 'closed'}")
                before, stranger.users = await all_but(table, user), (user,)
                stranger.shown, stranger.form = [*stranger.shown, *players.shown[-20:]], None
                for _ in range(15):
                    move, answer = await stranger.move()
                    assert not crashed(answer), (seed, move)
                    after = await all_but(table, user)
                    if getattr(move, "action", None) == "forget":
                        assert outlined(after) == outlined(before), (seed, move)
                        before = after
                        # No longer waiting, they may play like anyone if an undo has opened the door again.
                        if not await is_a_stranger(table, user):
                            break
                    assert after == before, (seed, move)
                players.form = None
