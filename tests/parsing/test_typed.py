"""Input as people type it."""

import pytest

from bot.parsing.durations import parse_duration
from bot.parsing.rolls.damage import parse_damage
from bot.parsing.rolls.dice import parse_roll
from bot.parsing.sheets import parse_sheet
from bot.rules.refusal import Refusal
from bot.terminal.completion import completions
from bot.terminal.lines import parse_line

DURATIONS = {
    28_800: ("8h", "8 heures", " 8  H ", "8 hours", "une nuit", "Overnight", "huit heures"),
    5400: ("1h30", "1 h 30", "90 min", "1,5 h", "1.5h", "1h30min", "1 heure et 30 minutes", "une heure et demie"),
    2700: ("45mn", "45m", "trois quarts d’heure"),
    259_200: ("3j", "3 days", "2 jours, 24 h"),
    1800: ("half an hour", "une demi-heure", "a half-hour", "trente minutes"),
    900: ("un quart d’heure", "a quarter of an hour", "fifteen minutes"),
    4500: ("une heure et quart", "soixante-quinze minutes"),
    9000: ("two and a half hours", "deux heures trente", "deux heures et demie"),
    43_200: ("half a day", "une demi-journée", "douze heures"),
    172_800: ("quarante-huit heures", "forty eight hours", "two days"),
    1_296_000: ("quinze jours",),
    1_814_400: ("vingt et un jours", "three weeks"),
    31_536_000: ("un an", "a year"),
    604_800: ("1 semaine", "a week"),
}


@pytest.mark.parametrize(
    ("text", "seconds"), [(text, seconds) for seconds, texts in DURATIONS.items() for text in texts]
)
def test_durations(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize(
    "text",
    [
        "8",
        "1:30",
        "-1h",
        "0h",
        "2j 3",
        "1h75",
        "1,500 h",
        "soon",
        "",
        "huit",
        "deux nuits",
        "2 demi-journées",
        "two five min",
    ],
)
def test_an_ambiguous_duration_is_refused(text):
    with pytest.raises(Refusal):
        parse_duration(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("6", ("6", None, None)),
        ("6 p", ("6", "physical", None)),
        ("4E", ("4", "stun", None)),
        ("4 ÉTOURDISSANTS", ("4", "stun", None)),
        ("2d6 + 1S", ("2D6+1", "stun", None)),
        ("9 jambe  gauche", ("9", None, "left-leg")),
        ("5 à la tête contondant", ("5", "stun", "head")),
    ],
)
def test_damage(text, expected):
    typed = parse_damage(text)
    assert (str(typed.expression), typed.kind, typed.location) == expected


@pytest.mark.parametrize("text", ["0", "6PS", "6P 4S", "5 jambe", "1,000", "2.5", "6 head torso"])
def test_ambiguous_damage_is_refused(text):
    with pytest.raises(Refusal):
        parse_damage(text)


@pytest.mark.parametrize("text", ["8*2", "4d6k3", "2d6 3", "2d6 x 2", "FOR VOL", "1d6+STR", "8d6>=5+1", "0d6", "1d1"])
def test_notation_that_is_not_read_is_never_taken_for_a_label(text):
    with pytest.raises(Refusal):
        parse_roll("anarchy", text)


@pytest.mark.parametrize(
    ("text", "stats"),
    [
        ("FOR:3, VOL=3; Essence 4,5", {"strength": 3, "willpower": 3, "essence": 4.5}),
        (
            "Force 4 Volonté 4 éveillé non conducteur",
            {"strength": 4, "willpower": 4, "awakened": True, "nonconductive": True},
        ),
        (
            "str3,wil2 natural_strength 2 essence ,5",
            {"strength": 3, "willpower": 2, "natural_strength": 2, "essence": 0.5},
        ),
        ("awakened no points d’anarchie 2", {"awakened": False, "anarchy": 2}),
    ],
)
def test_stats(text, stats):
    assert parse_sheet("anarchy", text).stats == stats


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("STR", "stat-needs-value"),
        ("STR 3, stun", "stat-needs-value"),
        ("STR 3 FOR 4", "given-twice"),
        ("edge +1", "signed"),
        ("stength 3", "unknown-stat-near"),
        ("banana 3", "not-understood"),
        ("corps 4", "stat-of-other-system"),
    ],
)
def test_bad_stats_are_refused_with_their_cause(text, reason):
    with pytest.raises(Refusal) as refusal:
        parse_sheet("anarchy", text)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    "line",
    [
        "/damage target:Ganger 2 amount:9 location:left-leg",
        '/damage "Ganger 2" 9 location:left leg',
        "/DÉGÂTS valeur: 9 cible:Ganger 2 localisation:Jambe Gauche",
        'degats 9 cible:"Ganger 2" location:left-leg',
    ],
)
def test_a_line_is_read_in_either_language(line):
    assert parse_line(line).model_dump(exclude_none=True) == {
        "target": "Ganger 2",
        "amount": "9",
        "location": "left-leg",
    }


def test_a_label_on_a_sheet_is_no_option():
    sheet = "STR: 3; Name: Vex; Heavy Weapons: 3; WIL: 2"
    request = parse_line(f"/character create name:Vi stats:{sheet} weapons:2 grenades")
    assert (request.name, request.stats, request.weapons) == ("Vi", sheet, "2 grenades")


async def test_a_refusal_names_the_likely_cause(table):
    assert "no option “knd”" in await table.refused("/damage Léa 2 knd:stun")
    assert "`/damage`" in await table.refused("/damag Léa 2")
    await table.do("/character create Léo STR 3 WIL 3")
    assert "Léa, Léo" in await table.refused("/damage le 2")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("/dam", "/damage "),
        ("/gm n", "npc "),
        ("/damage l", "Léa"),
        ("/heal Léa hea", "healer:"),
        ("/heal Léa healer:d", "Doc"),
        (":sh", ":show "),
    ],
)
async def test_completion(table, typed, offered):
    assert [text for text, _ in await completions(table, typed)][:1] == [offered]
