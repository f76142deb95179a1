"""`toubib check`, against the loopback Discord."""

import re
import shutil
import ssl
import sys
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from bot.cogs.reasons import reason
from tests.support.fake_discord import TOKEN, serve

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1" / "toubib.sqlite"
SUBJECTS = {"config", "SQLite", "database", "backups", "token", "application", "commands", "emojis"}


async def check(fake, **env):
    """Its faults by subject, and all that it printed."""
    status, output, errors = await fake.run("-m", "bot", "check", env=env)
    lines = re.findall(r"^(ok|FAULT|skipped) +(\w+): (.+)$", output, re.MULTILINE)
    faults = {subject: text for verdict, subject, text in lines if verdict == "FAULT"}
    assert {subject for _, subject, _ in lines} == SUBJECTS
    assert status == len(errors.splitlines()) == bool(faults)
    assert TOKEN not in output + errors and not fake.shards
    return faults, output


async def test_all_is_well_and_the_database_is_left_as_it_was(fake, database):
    shutil.copy(FORMAT_1, database)
    faults, output = await check(fake)
    assert not faults and "skipped" not in output and "in format 1" in output
    assert re.match(r"Invite link: .*client_id=900000000000000001.*permissions=274879073280", output.splitlines()[-1])
    assert fake.commands and len(fake.emojis) == 15
    assert (list(database.parent.iterdir()), database.read_bytes()) == ([database], FORMAT_1.read_bytes())


async def test_each_fault_has_its_reason_and_hides_no_other(fake, database):
    database.write_bytes(b"garbage" * 1000)
    (database.parent / "backups").touch()
    fake.application["interactions_endpoint_url"] = "https://example.invalid/"
    fake.reject_commands(f"Not with {TOKEN}.")
    fake.outages["upload"] = 400, {"message": "Maximum number of emojis reached", "code": 30008}
    faults, output = await check(fake)
    expected = {
        "database": "corrupt.*restore a backup",
        "backups": "must be a folder",
        "application": "Interactions Endpoint URL",
        "commands": "Not with ….*To mend it",
        "emojis": "Maximum number of emojis reached.*Emojis page",
    }
    assert faults.keys() == expected.keys() and "Invite link" in output
    assert all(re.search(pattern, faults[subject]) for subject, pattern in expected.items()), faults


@pytest.mark.parametrize(
    ("env", "subject", "cause"),
    [
        ({}, "token", "401: Unauthorized.*Reset Token"),
        ({"DISCORD_TOKEN": ""}, "token", "no Discord token"),
        ({"TOUBIB_BACKUP_KEEP": "0"}, "config", "backup_keep"),
    ],
)
async def test_what_depends_on_a_fault_is_skipped_and_nothing_is_created(fake, tmp_path, env, subject, cause):
    fake.outages["login"] = 401, {"message": "401: Unauthorized", "code": 0}
    faults, output = await check(fake, **env)
    assert list(faults) == [subject] and re.search(cause, faults[subject])
    assert "skipped emojis" in output and "Invite link" not in output
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("platform", "remedy"), [("darwin", "Install Certificates.command"), ("linux", "ca-cert")])
def test_missing_certificates_have_their_remedy(platform, remedy, monkeypatch):
    key = SimpleNamespace(host="discord.invalid", port=443, is_ssl=True, ssl=True)
    error = aiohttp.ClientConnectorCertificateError(key, ssl.SSLCertVerificationError("no local issuer"))
    monkeypatch.setattr(sys, "platform", platform)
    assert remedy in reason(error)


async def test_a_start_sends_the_commands_again_if_another_version_has_checked_its_own(fake, database):
    async with serve(fake, database):
        ours = fake.commands
    fake.commands = [{**ours[0], "description": "As another version has it"}, *ours[1:]]
    async with serve(fake, database):
        assert (fake.commands, fake.syncs) == (ours, 2)


async def test_the_host_is_told_what_they_owe_and_help_links_to_their_policy(fake, database):
    _, output = await check(fake)
    assert re.search(r"^note +privacy: .*encrypted disk.*publish a privacy policy", output, re.MULTILINE)
    fake.application["privacy_policy_url"] = "https://example.org/portal"
    _, output = await check(fake)
    assert "publish" not in output and "/help links to https://example.org/portal" in output
    async with serve(fake, database, env={"TOUBIB_PRIVACY_URL": "https://example.org/own"}):
        shown = (await fake.slash("help", permissions=0)).text
    assert "Toubib keeps" in shown and "https://example.org/own" in shown
