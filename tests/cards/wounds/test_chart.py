"""The prognosis chart: its curves against the card's figures and against play, and its picture."""

import struct
import subprocess
import sys
from fractions import Fraction

import pytest

from bot import plotting
from tests.support.tables import sitting


async def forecast(table, *lines):
    await table.do(*lines)
    return table.outcome.view.prognosis, table.outcome.view.outlook


def yes(curve):
    return [chance.yes for chance in curve.chances]


@pytest.fixture
async def street():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Rico body 4", "/character create Doc body 3 first_aid 6 surgery 4")
        yield table


@pytest.mark.parametrize(("fight", "dice"), [("/status", 7), ("/combat start", 4)])
async def test_the_dying_are_drawn_from_the_cards_figures(table, fight, dice):
    odds, outlook = await forecast(table, "/damage Léa 11P", fight, "/odds Léa")
    alone, patched, cared = outlook.curves
    assert (outlook.subject, outlook.unit, cared.carer, cared.dice) == ("alive", "round", "Doc", dice)
    for rounds, dead in odds.now.dead_within.items():
        assert alone.chances[rounds] == dead.opposite
        assert patched.chances[rounds] == odds.patched.dead_within[rounds].opposite
        assert cared.chances[rounds].no == Fraction(2, 3) ** dice * dead.yes


async def test_the_best_carer_may_be_a_mage(table):
    _, outlook = await forecast(table, "/character create Fée STR 1 WIL 6 Sorcery 6", "/damage Léa 11P", "/odds Léa")
    assert (outlook.curves[-1].carer, outlook.curves[-1].dice) == ("Fée", 9)


@pytest.mark.parametrize(("wound", "unit", "seconds"), [("physical 4", "day", 86400), ("stun 4", "hour", 3600)])
async def test_healing_passes_half_of_its_chance_at_the_cards_median(table, wound, unit, seconds):
    odds, outlook = await forecast(table, f"/gm set Léa {wound}", "/odds Léa")
    assert (outlook.subject, outlook.unit) == ("healed", unit)
    for curve, heals in zip(outlook.curves, (odds.alone.heals, odds.cared.heals), strict=True):
        median = heals.median // seconds
        assert yes(curve)[median - 1] < heals.chance.yes / 2 <= yes(curve)[median] <= yes(curve)[-1] <= heals.chance.yes


async def test_a_mortal_wound_is_drawn_round_by_round(street):
    odds, outlook = await forecast(street, "/gm set Rico wounds 17", "/odds Rico")
    alone, cared = outlook.curves
    assert (outlook.unit, alone.chances[5]) == ("round", odds.dead_in_rounds.opposite)
    # First aid at 6 cannot fail, and holds the saves off for hours.
    assert (cared.kind, cared.carer, set(yes(cared))) == ("stabilized", "Doc", {1})


async def test_a_coma_is_drawn_hour_by_hour_and_only_surgery_ends_it(street):
    odds, outlook = await forecast(street, "/gm set Rico wounds 17", "/hazard set Rico coma", "/odds Rico")
    alone, cared = outlook.curves
    assert (outlook.unit, cared.kind) == ("hour", "treated")
    assert (alone.chances[1].no, alone.chances[24].no) == (odds.dead_in_hour.yes, odds.dead_in_day.yes)
    assert cared.chances[24].no == odds.dead_in_day.yes / 3


async def test_cyberpunk_heals_on_the_day_that_the_chart_gives(street):
    _, outlook = await forecast(street, "/gm set Rico wounds 5", "/rest 12h", "/odds Rico")
    assert yes(outlook.curves[0]) == [0, 0, 0, 0, 0, 1, 1]
    assert yes(outlook.curves[1]) == [0, 0, Fraction(1, 3), Fraction(2, 3), 1, 1, 1]
    await street.do("/rest 4d")
    assert (await street.status("Rico"))["wounds"] == 1
    await street.do("/rest 1d")
    assert (await street.status("Rico"))["wounds"] == 0


async def test_a_chart_goes_only_where_its_figures_do(table):
    await table.do("/gm npc Boss STR 3 WIL 3 major:true", "/damage Boss 11P")
    (message,) = (await table.do("/odds Boss")).messages
    assert (message.private, message.picture.name) == (True, "prognosis.png")
    assert (await table.do("/odds Léa")).messages[0].picture is None
    await table.do(":as ana")
    assert (await table.enter("/odds Boss")).messages[0].picture is None


async def test_the_picture_is_in_the_tables_language_and_a_name_is_no_formula():
    async with sitting(language="fr") as table:
        await table.do("/character create Léa STR 3 WIL 3", "/character create name:$^{_$ 漢 stats:STR 2 WIL 2 LOG 9")
        table.draws = True
        answer = await table.do("/damage Léa 11P", "/odds Léa")
    png = answer.files[0].read_bytes()
    assert (answer.files[0].name, png[1:4], struct.unpack(">2I", png[16:24])) == ("pronostic.png", b"PNG", (800, 600))
    assert "$^{_$ 漢 stabilise à 6 dés" in answer.messages[0].picture.alt
    assert plotting.drawable("Zoé 漢 Ωд") == "Zoé Ωд"


def test_a_carer_whose_name_starts_with_an_underscore_is_in_the_legend(monkeypatch):
    legends = []
    monkeypatch.setattr(plotting.Figure, "savefig", lambda figure, *_, **__: legends.extend(figure.legends))
    plotting.plot("", "", {}, [plotting.Line(label, [0, 100], "") for label in ("Alone", "_Doc at the bedside")])
    assert [text.get_text() for text in legends[0].get_texts()] == ["Alone", "_Doc at the bedside"]


def test_the_bot_starts_without_matplotlib():
    program = "import sys, bot.cogs.hosting.serve; print('matplotlib' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
