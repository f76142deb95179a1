"""Four players, six gangers, a firefight, one runner dying, then a week of downtime."""

import pytest

from tests.support.simulated import buttons, latest, press, text

SYSTEMS = {
    "anarchy": {
        "sheet": "FOR 4 VOL 4 LOG 5 biotech 5",
        "ganger": "STR 3 WIL 2",
        "fatal": {"amount": "11P"},
        "care": "stabilize",
    },
    "cyberpunk": {
        "sheet": "corps 4 résistance 4 chirurgie 8",
        "ganger": "body 3",
        "fatal": {"amount": "17 jambe gauche"},
        "care": "heal",
    },
}
WORDS = {
    "en": {
        "next": "End my turn",
        "roll": "Roll",
        "round": "End of round 1",
        "rest": "7 days",
        "over": "The fight is over",
    },
    "fr": {"next": "Finir mon tour", "roll": "Lancer", "round": "Fin du tour 1", "rest": "7 jours", "over": "terminé"},
}
NAMES = ("Léa", "Doc", "Zed", "Mo")


def tracker(channel):
    return latest(channel, lambda message: "⚔" in text(message))


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("system", SYSTEMS)
async def test_the_evening(server, system, language):
    channel, gm, players, rules, words = server.channel, server.gm, server.players, SYSTEMS[system], WORDS[language]
    await gm.slash(channel, "gm setup", system=system, language=language)
    for player, name in zip(players, NAMES, strict=True):
        await player.slash(channel, "character create", name=name, stats=rules["sheet"])
    await gm.slash(channel, "gm npc", name="Ganger", stats=rules["ganger"], count=6)

    # Equal dice: the runners win by their sheets in Anarchy, and by joining first in Cyberpunk.
    server.dice.load([3] * 20)
    await gm.slash(channel, "combat start")
    board = tracker(channel).id
    server.dice.load([1, 1] * 6)
    await gm.slash(channel, "damage", target="Ganger", amount="30")
    server.dice.load([6] * 400)
    await gm.slash(channel, "damage", target="Doc", amount="1")
    await gm.slash(channel, "undo")
    assert tracker(channel).id == board
    await gm.slash(channel, "damage", target="Léa", **rules["fatal"])
    assert text(tracker(channel)).count("💀 Ganger") >= 3

    assert (await press(players[2], tracker(channel), words["next"])).ephemeral
    # The turn of one who is dying has passed.
    able = players[1:] if system == "anarchy" else players
    for player, following in zip(able, [*able[1:], None], strict=True):
        report, *_, turn = (await press(player, tracker(channel), words["next"])).followups * 2
        assert following is None or turn.content == following.mention
    assert (words["round"] in text(report), ":die_" in text(report) or ":hit_" in text(report)) == (True, True)
    assert report.content == players[0].mention

    last = tracker(channel)
    assert words["over"] in text((await gm.slash(channel, "combat end")).response)
    assert last.id not in [message.id for message in channel.history()]
    card = (await players[1].slash(channel, rules["care"], target="Léa")).response
    await press(players[1], card, words["roll"])
    week = await gm.slash(channel, "rest", duration="1 semaine")
    assert not week.ephemeral
    assert words["rest"] in text(week.response)
    # In Cyberpunk: 17, a round of bleeding, 3 from surgery and 7 from rest.
    healed = {"anarchy": " 0/10", "cyberpunk": "8 points"}[system]
    assert healed in text((await players[0].slash(channel, "status", target="Léa")).response)


async def test_a_tracker_that_cannot_be_edited_is_posted_again(server):
    channel, gm = server.channel, server.gm
    await gm.slash(channel, "character create", name="Léa", stats="STR 3 WIL 3")
    await gm.slash(channel, "combat join")
    first = tracker(channel)
    await first.delete()
    assert not (await gm.slash(channel, "damage", target="Léa", amount="2P")).ephemeral
    second = tracker(channel)
    assert second.id != first.id
    await gm.slash(channel, "damage", target="Léa", amount="2P")
    assert (tracker(channel).id, "4/10" in text(tracker(channel))) == (second.id, True)

    shown = await gm.slash(channel, "combat show")
    await gm.slash(channel, "damage", target="Léa", amount="1P")
    assert "5/10" in text(shown.response)


async def test_a_reminder_pings_whoever_is_awaited_once_even_after_a_restart(server):
    channel, gm, (ana, bob, *_) = server.channel, server.gm, server.players
    reminders = lambda: [message.content for message in channel.history() if "Reminder" in text(message)]  # noqa: E731
    await gm.slash(channel, "gm setup", reminder="12h")
    await ana.slash(channel, "character create", name="Léa", stats="STR 3 WIL 3")
    await bob.slash(channel, "character create", name="Doc", stats="STR 3 WIL 3")
    await ana.slash(channel, "combat join", initiative=9)
    await bob.slash(channel, "combat join", initiative=5)
    await server.wait(11 * 3600)
    await ana.slash(channel, "round next")
    await server.wait(11 * 3600)
    assert reminders() == []
    await server.restart()
    await server.wait(3600)
    assert reminders() == [bob.mention]
    await server.wait(12 * 3600)
    overdue = latest(channel)
    await server.wait(48 * 3600)
    assert reminders() == [bob.mention, gm.mention]
    await press(gm, overdue, "Pass the turn of Doc")
    assert ("Léa's turn" in text(tracker(channel)), buttons(overdue)) == (True, {})
    await ana.slash(channel, "combat leave")
    await bob.slash(channel, "combat leave")

    await bob.slash(channel, "damage", target="Léa", amount="2P")
    await server.wait(12 * 3600)
    assert reminders() == [bob.mention, gm.mention, gm.mention]
    assert "**Game time so far**: 6 s" in text((await gm.slash(channel, "gm setup")).response)


async def test_fifty_wounded_and_a_year_of_rest_fit_in_a_reply(server):
    channel, gm = server.channel, server.gm
    await gm.slash(channel, "gm npc", name="G" * 60, stats="STR 6 WIL 6 edge 1", count=50, major=True)
    await gm.slash(channel, "combat start")
    hit = await gm.slash(channel, "damage", target="G", amount="9P", soak="roll")
    assert ("×50" in text(hit.response), len(hit.followups)) == (True, 1)
    year = await gm.slash(channel, "rest", duration="1 year", target="G")
    assert "365 days" in text(year.response)
    details = (await press(gm, year.response, "Details")).response
    assert (await details.attachments[0].read()).decode().count("Physical recovery") > 50
    for command in ("status", "history", "character list", "combat show", "round end"):
        assert (await gm.slash(channel, command)).response.embeds
