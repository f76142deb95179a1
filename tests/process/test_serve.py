"""The real `toubib serve`, through the loopback Discord."""

import asyncio
import json
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.__main__ import main
from tests.support import payloads
from tests.support.fake_discord import TOKEN, FakeDiscord, serve, until

LEA = {"name": "Léa", "stats": "STR 3 WIL 3"}


async def test_it_plays_stops_cleanly_and_syncs_only_when_commands_change(fake, database, log, monkeypatch):
    monkeypatch.setenv("TOUBIB_DATABASE", str(database))
    env = {"TOUBIB_LOG_LEVEL": "debug", "TOUBIB_BACKUP_HOURS": "24"}
    async with serve(fake, database, env=env) as bot:
        assert "Anarchie" in (await fake.slash("character create", LEA, locale="fr")).text
        # The table has kept the server's language.
        assert "Léa est à l’agonie" in (await fake.slash("damage", {"target": "lea", "amount": "10P"})).text
        suggested = await fake.autocomplete("damage", "target", "l")
        assert suggested.data["choices"] == [{"name": "Léa", "value": "Léa"}]
        await until(lambda: "Backed up" in log())
        assert main(["health"]) == 0
        bot.send_signal(signal.SIGTERM)
        assert await bot.wait() == 0
    assert main(["health"]) == 1
    assert "permissions=274879073280" in log()
    assert TOKEN not in log()
    assert "Traceback" not in log()
    assert len(list((database.parent / "backups").iterdir())) == 1

    async with serve(fake, database):
        assert "10/10" in (await fake.slash("status")).text
    assert fake.syncs == 1
    assert {"degats", "stabiliser", "soigner", "repos", "etat", "mj"} < {
        command["name_localizations"]["fr"] for command in fake.commands
    }


async def test_sigterm_while_logging_in_stops_cleanly(fake, tmp_path):
    fake.faults["login"] += [(429, 0)] * 4
    bot = await fake.launch("-m", "bot", "serve", cwd=tmp_path, stderr=asyncio.subprocess.PIPE)
    await until(lambda: len(fake.faults["login"]) < 4, 60)
    bot.terminate()
    _, errors = await asyncio.wait_for(bot.communicate(), 20)
    assert (bot.returncode, b"Traceback" in errors) == (0, False)


async def test_sigterm_during_an_import_that_swallows_exceptions_is_not_lost(fake, tmp_path):
    (tmp_path / "pydantic_settings.py").write_text(
        "import os, signal, time\ntry:\n    os.kill(os.getpid(), signal.SIGTERM)\n    time.sleep(5)\n"
        "except BaseException:\n    pass\n"
    )
    bot = await fake.launch("-m", "bot", "serve", cwd=tmp_path, env={"PYTHONPATH": str(tmp_path)})
    assert await asyncio.wait_for(bot.wait(), 60) == 0


async def _complaint(fake, env):
    """The one line with which the bot refuses to start."""
    status, _, errors = await fake.run("-m", "bot", "serve", env=env)
    assert status == 1
    (line,) = errors.splitlines()
    assert TOKEN not in line
    return line


async def test_a_rejected_token_gives_one_line(fake):
    fake.faults["login"].append((401, 0))
    assert "rejected the token" in await _complaint(fake, {})


async def test_a_rejected_command_list_gives_discords_reason(fake):
    fake.reject_commands("Must be shorter.")
    line = await _complaint(fake, {})
    assert "rejected the command list" in line and "Must be shorter." in line


async def test_a_new_table_speaks_its_first_users_language_unless_the_server_is_a_community(database):
    cases = [
        ({"locale": "fr"}, "Anarchie"),
        ({"locale": "de"}, "Anarchy"),
        ({"locale": "fr"}, "Anarchy"),
        ({"locale": "en-GB", "guild_locale": "fr"}, "Anarchie"),
    ]
    async with FakeDiscord(guilds=len(cases)) as fake:
        fake.features = {id_: ["COMMUNITY"] for id_ in fake.guild_ids[2:]}
        async with serve(fake, database):
            for guild, (where, word) in enumerate(cases):
                assert word in (await fake.slash("character create", LEA, guild=guild, **where)).text


async def test_the_gm_role_counts_on_a_server_without_the_bot_user_too(fake, database):
    fake.absent.add(fake.guild_ids[1])
    async with serve(fake, database):
        for guild, id_ in enumerate(fake.guild_ids):
            await fake.slash("gm setup", {"role": payloads.Role(id_ + 1)}, guild=guild)
            for roles, allowed in (([id_ + 1], True), ([id_ + 2], False)):
                reply = await fake.slash("round end", guild=guild, user_id=7, permissions=0, roles=roles)
                assert reply.private != allowed


async def test_an_event_that_cannot_be_parsed_is_logged_and_the_bot_carries_on(fake, database, log):
    async with serve(fake, database) as bot:
        thread = {"id": "5", "guild_id": str(fake.guild_ids[0]), "parent_id": "6", "type": 11, "name": "secret plans"}
        await fake.dispatch(0, "THREAD_CREATE", thread)
        await fake.dispatch(0, "INTERACTION_CREATE", {"id": "7", "type": 2, "token": "hush"})
        assert "Léa" in (await fake.slash("character create", LEA)).text
    assert bot.returncode == 0
    assert "THREAD_CREATE" in log() and "owner_id" in log() and "INTERACTION_CREATE" in log()
    assert "secret plans" not in log() and "hush" not in log()


async def test_a_missing_token_or_a_bad_config_gives_one_line(fake, tmp_path):
    assert "DISCORD_TOKEN" in await _complaint(fake, {"DISCORD_TOKEN": ""})
    (tmp_path / "config.toml").write_text(f'tokn = "{TOKEN}"')
    assert "did you mean token" in await _complaint(fake, {})


async def test_an_unwritable_database_gives_one_line(fake, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write" in await _complaint(fake, {"TOUBIB_DATABASE": str(tmp_path / "file" / "t.db")})


@pytest.mark.parametrize("damage", ["corrupt", "newer"])
async def test_a_corrupt_or_newer_database_is_refused_and_left_untouched(fake, database, damage):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("CREATE TABLE t (a); PRAGMA user_version = 99")
    if damage == "corrupt":
        database.write_bytes(b"garbage" + database.read_bytes()[7:])
    before = database.read_bytes()
    assert damage in await _complaint(fake, {"TOUBIB_DATABASE": str(database)})
    assert database.read_bytes() == before


async def test_two_processes_share_a_database_and_each_reminds_its_own_servers(database, query):
    async with FakeDiscord(guilds=2, shards=2) as fake:

        def shard(number):
            return serve(
                fake, database, shards=[number], env={"TOUBIB_SHARD_COUNT": "2", "TOUBIB_SHARD_IDS": f"[{number}]"}
            )

        async with shard(0):
            async with shard(1):
                for guild in (0, 1):
                    await fake.slash("gm setup", {"system": "cyberpunk"}, guild=guild)
                    await fake.slash(
                        "character create", {"name": "Rico", "stats": "body 99"}, guild=guild, user_id=7 + guild
                    )
                    await fake.slash("combat join", guild=guild, user_id=7 + guild)
                hit = {"target": "Rico", "amount": "1"}
                replies = await asyncio.gather(*(fake.slash("damage", hit, guild=number % 2) for number in range(120)))
                await asyncio.gather(*map(fake.answer_to, replies))
                assert query("SELECT json_extract(data, '$.body.wounds') FROM characters") == [(60,), (60,)]
                await fake.slash("gm setup", {"reminder": "1h"}, guild=1)
            # Server 1's reminder is due, and its process is down.
            with closing(sqlite3.connect(database)) as connection, connection:
                connection.execute("UPDATE waits SET due = 1 WHERE due IS NOT NULL")
            await fake.slash("gm setup", {"reminder": "1s"}, guild=0)
            await until(lambda: fake.posts)
            assert query("SELECT count(*) FROM waits WHERE due = 1") == [(1,)]
            # Or the GM would be reminded in turn.
            await fake.slash("gm setup", {"reminder": "1h"}, guild=0)
            async with shard(1):
                await until(lambda: len(fake.posts) == 2)
        expected = [(str(fake.guild_ids[guild] + 1000), f"<@{7 + guild}>") for guild in (0, 1)]
        assert [(post["channel"], post["content"]) for post in fake.posts] == expected


async def test_a_left_servers_data_goes_after_the_retention_period(fake, database, query, log):
    async with serve(fake, database):
        for guild in (0, 1):
            await fake.slash("character create", LEA, guild=guild)
        await fake.dispatch(1, "GUILD_DELETE", {"id": str(fake.guild_ids[1])})
        await until(lambda: query("SELECT * FROM departures"))
    assert query("SELECT count(*) FROM characters") == [(2,)]
    kept = fake.guild_ids[0]
    del fake.guild_ids[1]
    async with serve(fake, database, env={"TOUBIB_RETENTION_DAYS": "0"}):
        await until(lambda: "Erased" in log())
    assert query("SELECT guild, (SELECT count(*) FROM characters), (SELECT count(*) FROM journal) FROM tables") == [
        (kept, 1, 1)
    ]


async def test_the_terminal_answers_each_line_with_one_line_of_json():
    lines = "/character create Léa STR 3 WIL 3\r\n\n:dice 5 1\n/jet 2\n/nonsense\n:show lea\n".encode() + b"\xff\n"
    pipe, root = asyncio.subprocess.PIPE, Path(__file__).parents[2]
    play = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "play", "--json", stdin=pipe, stdout=pipe, stderr=pipe, cwd=root
    )
    output, errors = await play.communicate(lines)
    answers = [json.loads(line) for line in output.splitlines()]
    assert (play.returncode, errors) == (0, b"")
    assert [answer["ok"] for answer in answers] == [True, True, True, True, False, True, False]
    assert answers[3]["rolled"] == [5, 1]
    assert answers[5]["status"] == {
        **{"state": "conscious", "physical": 0, "stun": 0, "physical_max": 10, "stun_max": 10},
        **{"penalty": 0, "armor": 0, "edge": 0, "anarchy": 3, "effects": []},
        **{"acting": False, "side": "party", "scene": "main", "notes": "", "counters": {}, "master": None},
    }
