import json

from tests.support.tables import sitting


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.glob("t.db*"))


async def test_erasure_reaches_the_journal_and_leaves_the_others_play(tmp_path):
    async with sitting(path=tmp_path / "t.db", channel=5) as table:
        await table.do(
            "/character create Léa STR 3 WIL 3", "/gm export", ":as anastasia", "/character create Undone STR 3 WIL 3"
        )
        await table.do(":as gm", "/undo", ":as anastasia", "/character create Replaced STR 3 WIL 3")
        await table.do(":as gm", "/gm import toubib-table.json replace:true", "/damage Léa 3P", ":as anastasia")
        await table.do(
            "/character create Deleted STR 3 WIL 3", "/character delete Deleted", "/roll 1d6 my-secret-label"
        )
        await table.do(
            "/character create Zorglub STR 3 WIL 3",
            "/combat join initiative:9",
            "/heal Léa",
            "/rest 1min carer:Zorglub",
        )
        await table.do(
            ":as gm", "/combat join Léa initiative:3", "/damage target:Zorglub, Léa amount:1S", ":as anastasia"
        )

        (export,) = (await table.do("/privacy export")).files
        (mine,) = json.loads(export.read_text())["tables"]
        assert [character["name"] for character in mine["characters"]] == ["Zorglub"]
        assert "my-secret-label" in json.dumps(mine["commands"])

        await table.do("/privacy erase", ":as bob")
        await table.refused(":click confirm")
        await table.do(":as anastasia", ":click confirm")
        traces = (b"anastasia", b"Zorglub", b"Deleted", b"Undone", b"Replaced", b"my-secret-label")
        assert [trace for trace in traces if trace in stored_bytes(tmp_path)] == []

        await table.do("/character create Newcomer STR 3 WIL 3")
        await table.refused(":click confirm")
        assert "▶ Léa (3)" in (await table.do(":as gm", "/combat show")).text
        while (await table.enter("/undo")).ok:
            assert set(await table.characters()) <= {"Léa"}
            await table.do("/history")


async def test_erasing_a_table_needs_a_fresh_confirmation_and_leaves_nothing(tmp_path):
    async with sitting(path=tmp_path / "t.db") as table:
        await table.do("/character create Zorglub STR 3 WIL 3", "/gm erase", "/damage Zorglub 1")
        await table.refused(":click confirm")
        await table.do("/gm erase", ":as ana")
        await table.refused(":click confirm")
        await table.do(":as gm", ":click confirm")
        assert b"Zorglub" not in stored_bytes(tmp_path)
        await table.refused("/undo")
        await table.do("/character create Léa STR 3 WIL 3")
        await table.refused(":click confirm")
