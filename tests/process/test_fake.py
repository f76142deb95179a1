"""The fake's chat, on which other tests count messages and press controls."""

import pytest

from tests.support.fake_discord import controls, serve, text_of


async def test_forms_presses_and_edits_leave_the_chat_as_discord_would(fake, database):
    async with serve(fake, database):
        form = await fake.slash("character create", {"name": "Léa"})
        created = await fake.submit(form, {"stats": "STR 3 WIL 3"})
        assert "Léa" in text_of(created.message) and created.message == fake.messages[created.message["id"]]

        for _ in range(25):
            await fake.slash("roll", {"dice": "1d6"})
        first = (await fake.slash("history")).message
        count, older = len(fake.messages), next(one for one in controls(first) if not one.get("disabled"))
        second = (await fake.press(first, older)).message
        assert (len(fake.messages), fake.messages[first["id"]]) == (count, second)
        assert second["embeds"] != first["embeds"]

        refused = (await fake.slash("damage", {"target": "Nobody", "amount": "1"}, user_id=7)).message
        assert refused in fake.seen_by(7) and refused not in fake.seen_by(42)
        with pytest.raises(TimeoutError):
            await fake.slash("status", age=20, timeout=0.2)
    assert fake.unhandled == []
