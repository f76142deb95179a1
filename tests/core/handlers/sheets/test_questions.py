"""The reader's questions come on one card, and are answered by taps, whatever brought the sheet."""

import pytest

from bot.cards.sheets.forms import blank_for
from bot.core.workers.crossing import pack, unpack
from bot.parsing.reader.questions import Unsettled
from bot.parsing.sheets import read_sheet
from tests.core.handlers.sheets.test_drafts import sent

DOUBTFUL = "STR 3 WIL 3 Close Combat 2 Heavy Weapons 2, stength 5, Zorg 6P"
FILES = {
    "block.txt": f"Kim\n{DOUBTFUL}",
    "roster.csv": "name,str,wil,close combat,heavy weapons,weapons\nKim,3,3,2,2,Zorg 6P",
}


def written(tmp_path, name):
    (tmp_path / name).write_text(FILES[name], encoding="utf-8")
    return f"/character import file:{tmp_path / name}"


@pytest.mark.parametrize("way", ["/character create name:Kim stats:", "/gm npc name:Kim stats:", *FILES])
async def test_a_menu_changes_one_answer_and_confirm_takes_them_all(table, tmp_path, way):
    assert "Zorg 6P [Close Combat" in await table.refused(written(tmp_path, way) if way in FILES else way + DOUBTFUL)
    assert "Zorg 6P [Heavy Weapons]" in await table.refused(":click answer1 heavy")
    sheet = (await table.do(":click confirm", "/status Kim")).text
    assert "Zorg 6P [Heavy Weapons]" in sheet
    assert "STR 3" in sheet


async def test_the_second_of_two_values_may_be_picked(table):
    await table.refused("/character create name:Kim stats:STR 3 WIL 3 FOR 6")
    await table.refused(":click answer1 Strength 6")
    assert "STR 6" in (await table.do(":click confirm")).text


@pytest.mark.parametrize(("way", "typed"), [("/gm set Léa stength 5", "stength 5"), ("block.txt", FILES["block.txt"])])
async def test_a_file_or_an_override_is_corrected_in_one_box(table, tmp_path, way, typed):
    await table.refused(written(tmp_path, way) if way in FILES else way)
    await table.enter(":click fix")
    blank = blank_for(table.outcome, table.writer)
    assert [one.value for one in blank.inputs] == [typed]
    await table.do(sent(blank.press, {"stats": "Kim\nSTR 7 WIL 3"}))
    assert "STR 7" in (await table.do("/status Kim" if way in FILES else "/status Léa")).text


@pytest.mark.parametrize("line", ["/character edit name:Kim stats:Médecine 3", "/character skill Kim Médecine 3"])
async def test_a_common_name_lowers_a_stored_skill_only_once_confirmed(table, line):
    await table.do("/character create name:Kim stats:STR 3 WIL 3 Biotech 5")
    assert "would lower Biotech" in await table.refused(line)
    assert "Biotech 3" in (await table.do(":click confirm", "/status Kim")).text


def test_questions_come_back_from_a_worker():
    with pytest.raises(Unsettled) as asked:
        read_sheet("anarchy", DOUBTFUL)
    assert [one.choices for one in unpack(pack(asked.value)).questions] == [
        one.choices for one in asked.value.questions
    ]
