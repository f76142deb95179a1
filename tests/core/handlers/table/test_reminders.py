"""A reminder goes where the wait began, and can be answered from itself."""

from dataclasses import replace

import pytest

from bot.cards.table.reminders import reminder_card
from bot.core.background import BackgroundJobs, by_wait
from bot.storage.rows import Shards

A_DAY = 86_400
# The terminal's own channels get no reminders.
MAIN, DOCKS = 5, 6


def move_to(table, channel):
    table.origin = replace(table.origin, channel=channel)


async def reminded(table):
    """A day later: each channel's reminders, with their card."""
    now = table.core.clock()
    table.core.clock = lambda: now + A_DAY + 1
    jobs, found = BackgroundJobs(table.core, Shards()), {}
    due = await jobs.claim_reminders()
    await jobs.reminders_sent(due)
    for here in by_wait(due):
        assert here[0].channel not in found
        found[here[0].channel] = here, reminder_card(here, table.writer, await jobs.answers_to(here))
    return found


def button(card, name, character=None):
    return next(one.press for one in card.buttons if one.name == name and character in (None, *one.subjects))


@pytest.fixture
async def by_post(table):
    await table.do(
        "/gm setup reminder:24h round_rolls:ask",
        "/gm rule turn_order sides",
        "/gm npc Ganger stats:STR 3 WIL 3 Firearms 3 weapons:SMG",
    )
    move_to(table, DOCKS)
    await table.do("/gm assign Léa ana", "/gm assign Doc bob", "/scene open target:Léa, Doc, Ganger name:Docks")
    return table


async def start_fight(table, first):
    await table.do(f"/combat join {first} initiative:50", "/combat start")


async def test_a_phase_is_played_from_its_reminder_in_the_scene_s_own_channel(by_post):
    table = by_post
    await start_fight(table, "Léa")
    move_to(table, MAIN)
    await table.do("/status")
    ((channel, (reminders, card)),) = (await reminded(table)).items()
    assert (channel, {one.user for one in reminders}) == (DOCKS, {"ana", "bob"})

    (targets,) = [menu for menu in card.menus if menu.name == "attack"]
    move_to(table, DOCKS)
    await table.do(":as bob", replace(targets.press, values=(targets.choices[0].value,)))
    assert "attacks" in table.events
    await table.refused(button(card, "next", "Léa"))
    await table.do(button(card, "next", "Doc"))
    assert [(await table.status(name))["acting"] for name in ("Léa", "Doc")] == [True, False]


async def test_a_player_who_stays_away_is_passed_by_the_gm_alone_of_their_side(by_post):
    table = by_post
    await start_fight(table, "Léa")
    await reminded(table)
    ((reminders, card),) = (await reminded(table)).values()
    assert {one.user for one in reminders} == {"gm"}
    await table.do(card.buttons[0].press)
    assert sorted([(await table.status(name))["acting"] for name in ("Léa", "Doc")]) == [False, True]


@pytest.mark.parametrize(
    ("waits_for", "user", "name"),
    [
        (["/attack Léa attacker:Ganger"], "ana", "roll"),
        (["/test 6 target:Léa threshold:2"], "ana", "roll"),
        (["/damage Doc 3P", ":as ana", "/heal Doc"], "ana", "roll"),
        ([":as ana", "/damage Doc 3P"], "gm", "confirm"),
    ],
    ids=["a defence", "a called test", "care", "a request"],
)
async def test_whatever_is_owed_is_answered_from_its_reminder(by_post, waits_for, user, name):
    table = by_post
    await table.do(*waits_for)
    ((reminders, card),) = (await reminded(table)).values()
    assert [one.user for one in reminders] == [user]
    before = await table.characters()
    await table.do(f":as {user}", button(card, name))
    assert await table.characters() != before
    assert await reminded(table) == {}


async def test_one_who_has_acted_since_a_reminder_is_not_reported_as_silent(by_post):
    table = by_post
    await start_fight(table, "Léa")
    await reminded(table)
    await table.do(":as ana", "/combat cover", ":as gm")
    now = table.core.clock()
    table.core.clock = lambda: now + A_DAY + 1
    due = await BackgroundJobs(table.core, Shards()).claim_reminders()
    assert {(one.name, one.user, one.overdue) for one in due} == {("Léa", "ana", False), ("Doc", "gm", True)}
