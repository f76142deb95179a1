"""Nothing is written that cannot be read back, whatever a file brings."""

import json
from pathlib import Path

import pytest

from bot.rules.limits import MAX_STORED
from tests.support.tables import crashed, sitting

FIGHT = {
    "anarchy": [
        "/character create Léa STR 3 WIL 3 edge 2 weapons:Sword",
        "/character create Doc STR 3 WIL 3 biotech 5",
        "/character create Zed STR 9 WIL 9",
        "/damage Zed 14P",
        "/stabilize Zed healer:Doc",
    ],
    "cyberpunk": [
        "/character create Léa body 5 destiny 2 attack 9 weapons:Pin 1",
        "/character create Doc body 4 surgery 6",
        "/character create Zed body 9",
        "/damage Zed 5",
        "/heal Zed healer:Doc",
    ],
}
PLAY = ("/status", ":click attack Doc", "/attack Doc attacker:Léa", "/round end", "/combat join Doc initiative:1")


def numbers(document, path=()):
    for key, value in document.items() if isinstance(document, dict) else enumerate(document):
        if type(value) is int or (value is None and key in ("owed", "healer")):
            yield (*path, key)
        elif isinstance(value, dict | list) and key not in ("status", "settings", "sheet"):
            yield from numbers(value, (*path, key))


@pytest.mark.parametrize("system", FIGHT)
async def test_any_number_in_an_export_is_refused_or_can_be_played(system, full):
    async with sitting(system) as table:
        await table.do(*FIGHT[system], "/combat join Léa initiative:9", "/combat join Zed initiative:5")
        text = (await table.do("/gm export")).files[0].read_text(encoding="utf-8")
        # Outside the long form, one character stands for all.
        paths = [path for path in numbers(json.loads(text)) if full or path[1:2] not in ((0,), (1,))]
        played = set()
        for (*path, key), value in ((path, value) for path in paths for value in (10**9, 10**15, 10**30)):
            place = document = json.loads(text)
            for step in path:
                place = place[step]
            place[key] = value
            Path("t.json").write_text(json.dumps(document))
            answer = await table.enter("/gm import t.json replace:true")
            assert not crashed(answer), (path, key, value)
            for line in (*PLAY, "/time 1min force:true", "/gm export") if answer.ok else ():
                answer = await table.enter(line)
                assert not crashed(answer) and "beyond what" not in answer.text, (path, key, value, line)
                assert all((await table.characters()).values())
                played.add((key, value))
        assert {("round", 10**9), ("clock", 10**15), ("joined", 10**9)} <= played


@pytest.mark.parametrize(
    ("row", "path", "line"),
    [
        ("tables", "round", "/round end"),
        ("tables", "combat.joined", "/combat join Doc"),
        ("characters", "picks", ":click attack Zed"),
        ("characters", "body.defenses", "/attack Zed attacker:Léa"),
        ("characters", "body.agony_tests", "/round end"),
    ],
)
async def test_a_change_that_could_not_be_read_back_is_refused(row, path, line):
    async with sitting() as table:
        await table.do(*FIGHT["anarchy"][:3], "/combat join Léa initiative:9", "/combat join Zed initiative:5")
        await table.do("/damage Doc 11P", "/gm rule defense_penalty 1", "/gm set Léa AGI 30")
        query = f"UPDATE {row} SET data = json_set(data, '$.{path}', {MAX_STORED})"
        await table.core.database.write(lambda store: store.tables.sql.execute(query) and None)
        await table.do("/combat show")
        assert "beyond what Toubib can store" in await table.refused(line)
        await table.do("/status", "/history")


@pytest.mark.parametrize("edge", [0, 2], ids=["in the journal alone", "kept by an offer"])
async def test_a_roll_that_could_not_be_read_back_is_refused(edge, monkeypatch):
    async with sitting() as table:
        await table.do(f"/character create Léa STR 3 WIL 3 edge {edge}", "/character create Doc STR 3 WIL 3")
        monkeypatch.setattr(table.dice, "roll", lambda count, sides=6: [7] * count)
        await table.refused("/attack Doc attacker:Léa", "out-of-range")
