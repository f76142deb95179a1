"""Whatever Discord makes of a message, the table gets it once, in some form."""

import json
import sqlite3
from contextlib import closing

from tests.process.test_faults import HIT, WOUNDS, seat
from tests.support import payloads
from tests.support.evening import control
from tests.support.fake_discord import controls, serve, text_of, until

INVALID = (400, 50035)


def turn_cards(fake):
    return [one for one in fake.messages.values() if control(one, "next")]


def saying(fake, words):
    return [one for one in fake.messages.values() if words in text_of(one)]


async def test_a_refused_message_comes_plainer_and_plainer(fake, database, query, log):
    async with serve(fake, database):
        await seat(fake, "Rico", "Pat")
        fake.faults["callback"].append(INVALID)
        bare = await fake.slash("damage", HIT)
        assert "takes 1 point" in bare.text and "/help" in bare.text.replace(":", " ") and not controls(bare.data)
        fake.faults["callback"] += [INVALID] * 2
        text = await fake.slash("damage", {"target": "Nobody", "amount": "1"})
        assert text.private and "Nobody" in text.data["content"] and not text.data.get("embeds")
        assert "50035" in log()

        # Only the part that Discord names is left out.
        fake.objection = lambda message: "options" in json.dumps(message) and ("components", "0", "options")
        await fake.slash("character weapon", {"name": "Rico", "weapon": "Colt", "damage": "1"})
        await fake.slash("combat join", {"character": "Rico", "initiative": 9})
        await fake.slash("combat join", {"character": "Pat", "initiative": 1})
        await until(lambda: "components.0.options" in log() and turn_cards(fake))
        (card,) = turn_cards(fake)

        # An edit, a follow-up, a turn card's refresh and a reminder.
        fake.objection = lambda message: message.get("embeds") and ("embeds",)
        with_embeds = len([one for one in fake.messages.values() if one["embeds"]])
        await fake.slash("gm assign", {"target": "Pat", "player": payloads.User(7)})
        await fake.press(card, control(card, "next"))
        await until(lambda: saying(fake, "<@7>") and "Pat's turn" in saying(fake, "<@7>")[-1]["content"])
        assert "Rico" in fake.messages[card["id"]]["content"] and not turn_cards(fake)
        await fake.slash("damage", {"target": "Pat", "amount": "7"})
        await until(lambda: "7" in saying(fake, "Pat's turn")[-1]["content"].partition("\n")[2])
        await fake.slash("gm setup", {"reminder": "1s"})
        await until(lambda: fake.posts)
        assert fake.posts[0]["content"].startswith("<@7>") and fake.posts[0]["allowed_mentions"]["users"] == [7]
        assert len([one for one in fake.messages.values() if one["embeds"]]) < with_embeds

        # A form too.
        fake.objection = lambda message: "title" in message and ("title",)
        assert (await fake.slash("character create", {"name": "Vi"})).private
    assert query(WOUNDS) == [(1,), (7,)] and "Traceback" not in log()


async def test_a_message_that_arrived_despite_a_502_is_shown_once(fake, database, log):
    async with serve(fake, database):
        await seat(fake, "Rico", "Pat")
        fake.bad_gateways["callback"] = 1
        card = (await fake.slash("combat start")).message
        await until(lambda: any(one["path"].endswith("@original") for one in fake.requests) or fake.posts)
        assert fake.posts == []

        fake.bad_gateways["followup"] = 1
        await fake.press(card, control(card, "next"))
        await until(lambda: len([one for one in fake.followups if "message" not in one]) == 2)
        await until(lambda: len(turn_cards(fake)) == 1, 5)
    assert fake.posts == [] and "Traceback" not in log()


async def test_a_file_follows_a_deferral_and_a_gm_role_that_cannot_be_pinged_is_pointed_out(fake, database):
    async with serve(fake, database):
        await seat(fake, "Rico")
        export = await fake.slash("gm export")
        assert export.deferred and export.private
        await until(lambda: fake.messages[export.message["id"]]["attachments"])

        for mentionable, everyone, warned in ((True, 0, False), (False, 0, True), (False, 1 << 17, False)):
            role, allowed = payloads.Role(fake.guild_ids[0] + 1, mentionable), payloads.INVITED | everyone
            reply = await fake.slash("gm setup", {"role": role}, app_permissions=allowed)
            assert ("cannot ping" in reply.text) == warned


async def test_a_private_thread_without_the_bot_is_reached_through_its_interactions(fake, database, log):
    there = {"thread": 0, "private": True}
    fake.closed.add(fake.place(thread=0))
    async with serve(fake, database):
        await seat(fake, "Rico")
        await fake.slash("combat join", **there)
        await fake.slash("gm setup", {"reminder": "1s"}, **there)
        await until(lambda: saying(fake, "Reminder") and saying(fake, "cannot post"), 5)
        (advice,) = saying(fake, "cannot post")
    assert "Mention" in text_of(advice) and "permissions" not in text_of(advice)
    assert [one for one in fake.requests if one["path"].startswith("/channels")] == []


async def test_a_reminder_is_tried_again_after_an_outage_and_the_gm_hears_of_one_refused_for_good(
    fake, database, query, log
):
    def bring_forward():
        with closing(sqlite3.connect(database)) as sql, sql:
            assert sql.execute("UPDATE waits SET due = 1 WHERE due IS NOT NULL").rowcount

    async with serve(fake, database):
        await seat(fake, "Rico")
        await fake.slash("gm assign", {"target": "Rico", "player": payloads.User(7)})
        await fake.slash("combat join", {"character": "Rico"}, thread=0)
        await fake.slash("gm setup", {"reminder": "1h"})
    bring_forward()
    fake.faults["post"].append((503, 0))
    async with serve(fake, database):
        await until(lambda: "reminder could not be sent" in log())
    bring_forward()
    async with serve(fake, database):
        await until(lambda: fake.posts)
    assert [post["content"] for post in fake.posts] == ["<@7>"]
    bring_forward()
    fake.deleted.add(fake.place(thread=0))
    async with serve(fake, database):
        await until(lambda: log().count("reminder could not be sent") == 2)
    async with serve(fake, database):
        for user, permissions in ((7, 0), (42, 32), (42, 32)):
            await fake.slash("status", user_id=user, permissions=permissions)
    (notice,) = saying(fake, "A reminder could not be posted")
    assert f"<#{fake.place(thread=0)}>" in text_of(notice) and notice not in fake.seen_by(7)
    assert query("SELECT * FROM waits WHERE due IS NOT NULL") == []


async def test_a_server_left_between_two_connections_is_noticed_at_once(fake, database, query, log):
    async with serve(fake, database):
        for guild in (0, 1):
            await seat(fake, "Rico", guild=guild)
        await until(lambda: "Ready" in log())
        fake.absent.add(fake.guild_ids[1])
        await fake.start_new_session()
        await until(lambda: query("SELECT guild FROM departures") == [(fake.guild_ids[1],)], 10)
        # It has kept the commands.
        await fake.slash("status", guild=1)
        await until(lambda: not query("SELECT guild FROM departures"), 5)


async def test_a_bot_whose_database_a_newer_one_has_upgraded_says_so_and_stops(fake, database, query, log):
    async with serve(fake, database) as bot:
        await seat(fake, "Rico")
        await until(database.with_name(f"{database.name}.alive-0").exists)
        await seat(fake, "Pat")
        query("PRAGMA user_version = 99")
        assert "newer Toubib has upgraded" in (await fake.slash("damage", HIT)).text
        await until(lambda: bot.returncode is not None)
    assert (bot.returncode, query(WOUNDS), "Traceback" in log()) == (1, [(0,), (0,)], False)
    assert "newer Toubib has upgraded" in log().splitlines()[-1]


async def test_a_chart_follows_its_text_and_a_refused_one_leaves_the_text(fake, database, log):
    async with serve(fake, database):
        await seat(fake, "Rico")
        await fake.slash("damage", {"target": "Rico", "amount": "30"})
        answer = await fake.slash("odds", {"target": "Rico"})
        assert "%" in answer.text and not answer.data.get("attachments")
        await until(lambda: fake.messages[answer.message["id"]]["attachments"])
        (file,), (embed,) = (fake.messages[answer.message["id"]][key] for key in ("attachments", "embeds"))
        assert embed["image"]["url"] == f"attachment://{file['filename']}" and file["description"]
        assert fake.files[file["filename"]].startswith(b"\x89PNG")

        fake.objection = lambda message: message.get("attachments") and ("attachments",)
        answer = await fake.slash("odds", {"target": "Rico"})
        await until(lambda: "In attachments" in log())
        assert fake.messages[answer.message["id"]] == answer.message
    assert "Traceback" not in log()
