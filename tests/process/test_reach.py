"""A channel where the bot has no permission at all."""

from functools import partial

from tests.support.evening import GM, Evening, seeded
from tests.support.fake_discord import text_of, until
from tests.support.payloads import CONNECT, INVITED, VOICE


def saying(fake, words):
    return [one for one in fake.messages.values() if words in text_of(one)]


async def test_a_fight_is_played_through_the_interactions_and_the_gm_is_told_once(fake, database, query, log):
    fake.channel_fault, fake.deliver = (403, 50001), partial(fake.deliver, app_permissions=0)
    evening = Evening(fake, "anarchy", "en")

    async def play():
        for _ in range(3):
            await evening.attack()
            await evening.type(GM, "damage", target="Ganger 1", amount="1S")
            await evening.type(GM, "damage", target="Doc", amount="1S")
            await evening.tap(evening.acting, "next")
        await evening.type(GM, "round next")

    def turn_cards():
        return [one for one in fake.messages.values() if "toubib:next" in str(one["components"])]

    async with seeded(fake, database, seed=4):
        await evening.prepare()
        await evening.type(GM, "combat add", type="Ganger", count=6)
        await play()
        assert len(turn_cards()) == 1
    async with seeded(fake, database, seed=4):
        await play()
        assert len(turn_cards()) == 1
        awaited = evening.acting
        await evening.type(GM, "gm setup", reminder="1s")
        await until(lambda: saying(fake, 'Reminder"'))
        assert saying(fake, 'Reminder"')[0]["content"] == f"<@{awaited}>"
    (advice,) = saying(fake, "View Channel, Send Messages, Embed Links")
    assert "reminders" in text_of(advice) and advice not in fake.seen_by(11)
    assert [request for request in fake.requests if request["path"].startswith("/channels")] == []
    assert "WARNING" not in log()


async def test_the_gm_hears_of_a_reminder_that_discord_refused(fake, database, log):
    fake.channel_fault = (403, 50001)
    async with seeded(fake, database):
        await fake.slash("character create", {"name": "Léa", "stats": "STR 3 WIL 3"})
        await fake.slash("gm setup", {"reminder": "1s"})
        await fake.slash("combat join")
        await until(lambda: "reminder could not be sent" in log())
        for user, permissions in ((7, 0), (42, 32), (42, 32)):
            await fake.slash("status", user_id=user, permissions=permissions)
    (advice,) = saying(fake, "A reminder could not be posted")
    assert advice in fake.seen_by(42) and advice not in fake.seen_by(7)


async def test_a_turn_card_out_of_reach_is_not_tried_at_every_command_from_elsewhere(fake, database):
    evening = Evening(fake, "anarchy", "en")
    async with seeded(fake, database):
        await evening.prepare()
        await evening.type(GM, "combat start")
        # Its token is refused as if it had expired, and so is the channel.
        fake.outages["followup"], fake.channel_fault = (401, 50027), (403, 50001)
        elsewhere = evening.at(room=1)
        for _ in range(3):
            await elsewhere.type(GM, "damage", target="Doc", amount="1S")
        assert len([request for request in fake.requests if request["path"].startswith("/channels")]) == 1
        assert "3/10" not in text_of(evening.turn_card)

        fake.channel_fault = None
        await evening.type(GM, "damage", target="Doc", amount="1S")
        assert "4/10" in text_of(evening.turn_card)


async def test_the_gm_is_told_that_a_voice_channels_chat_needs_connect(fake, database):
    evening = Evening(fake, "anarchy", "en").at(room=VOICE, app_permissions=INVITED & ~CONNECT)
    async with seeded(fake, database):
        await evening.prepare()
        await evening.type(GM, "combat start")
        await until(lambda: saying(fake, "permissions here: Connect."))
