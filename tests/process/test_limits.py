"""Crowds, handfuls of dice and long names, against Discord's limits. It counts an emoji as two characters."""

from tests.support.evening import GM, Evening, control, seeded
from tests.support.fake_discord import controls

NAMES = ("🧟" * 61, "*_" * 32)


def size(text):
    return len((text or "").encode("utf-16-le")) // 2


def faults(body):
    data = body.get("data") or body
    embeds, rows = data.get("embeds") or [], data.get("components") or []
    fields = [field for embed in embeds for field in embed.get("fields", ())]
    texts = [(embed.get(key), most) for embed in embeds for key, most in (("title", 256), ("description", 4096))]
    texts += [(field[key], most) for field in fields for key, most in (("name", 256), ("value", 1024))]
    texts += [(embed.get("footer", {}).get("text"), 2048) for embed in embeds]
    yield from ["6000"] * (sum(size(text) for text, _ in texts) > 6000)
    yield from ["rows"] * (len(rows) > 5 or len(fields) > 25)
    items = [one for row in rows for one in row.get("components") or [row["component"]]]
    yield from ["twice"] * (len({one["custom_id"] for one in items}) < len(items))
    choices = [*(choice for one in items for choice in one.get("options", ())), *data.get("choices", ())]
    texts += [(data.get("content"), 2000), (data.get("title"), 45), (data.get("custom_id"), 100)]
    texts += [(one.get(key), most) for one in items for key, most in (("label", 80), ("custom_id", 100))]
    texts += [(one.get(key), 100) for one in choices for key in ("label", "name", "value", "description")]
    yield from (text for text, most in texts if size(text) > most)
    yield from ["options"] * any(len(one.get("options", ())) > 25 for one in items)


async def test_fifty_fighters_a_hundred_dice_and_long_names_fit(fake, database):
    async with seeded(fake, database):
        evening, (horde, hero) = Evening(fake, "anarchy", "fr"), NAMES
        await evening.type(GM, "gm setup", language="fr")
        form = await evening.type(11, "character create", name="🧝" * 64)
        answers = {"name": "🧝" * 64, "stats": "STR 30 WIL 30 Edge 9 Armor 60 AGI 15 LOG 15"}
        assert "🧝" * 64 in (await fake.submit(form, answers, user_id=11, permissions=0)).text
        weapons = ", ".join(f"{'🔫' * 30}{letter} 6P" for letter in "abcdefghijklmnopqrst")
        await evening.type(
            12, "character create", name=hero, stats="STR 9 WIL 9 AGI 20 Firearms 9 Edge 9", weapons=weapons
        )
        await evening.type(
            GM, "bestiary save", name=horde, stats="STR 9 WIL 9 Firearms 25 Edge 2", weapons="SMG", major=True
        )
        await evening.type(GM, "combat add", type=horde, count=50)
        await evening.type(GM, "gm npc", name=horde[:30], stats="STR 1 WIL 1", count=50)
        await evening.type(GM, "combat start")
        for _ in range(4):
            await evening.attack()
            for user in (GM, 11):
                await evening.tap(user, "details")
            await evening.tap(evening.acting, "next")
        await evening.type(GM, "attack", target=horde, attacker=hero)
        await evening.tap(GM, "details")
        await evening.type(GM, "attack", target="PJ", attacker=horde)
        for dice in ("100", "30", "20#30", "100d6", "30d6>=5", "20#30d6"):
            await evening.type(13, "roll", dice=dice)
            await evening.tap(13, "details")
        for command in ("status", "combat show", "round end", "history", "character list", "bestiary list"):
            await evening.type(GM, command)
        await evening.type(GM, "status", target=hero)
        assert (await fake.autocomplete("attack", "target", "🧟")).data["choices"]
        assert len(controls(evening.turn_card)) > 1 and control(evening.turn_card, "next")

    sent = [one["body"] for one in fake.requests if "/interactions/" in one["path"] or "/webhooks/" in one["path"]]
    assert len(sent) > 50
    assert [fault for body in sent for fault in faults(body)] == []
