"""Every character typed is used, shown as a label, or refused.

So a right form with something more in it is refused, or reads as something else than the form alone.
"""

import random
import re

import pytest

from bot.parsing.durations import parse_duration
from bot.parsing.rolls.damage import parse_damage
from bot.parsing.rolls.dice import parse_roll
from bot.parsing.sheets import parse_sheet
from bot.rules.refusal import Refusal

FORMS = {
    lambda text: parse_roll("anarchy", text): ("8", "2d6+4", "8d6 t5", "3#8", "d%", "FOR+VOL-2 tir", "2d6 # épée +1"),
    parse_damage: ("6", "6P+2", "2d6+1", "4 stun", "9 jambe gauche"),
    parse_duration: ("8h", "1h30", "1,5 h", "2 jours, 24 h", "une heure et demie"),
    lambda text: parse_sheet("anarchy", text): (
        "STR 3 WIL 4 éveillé",
        "FOR AGI VOL 5 4 1",
        "S7 A5 W3",
        "Firearms 5+A (Pistols) [+1], Cooking 3+LOG",
        "Weapons: Sword, Bolt 6P/AA [fire, 0/0/x]",
        "Ganger\nSTR WIL\n3 4\nSkills: Stealth 2\nCondition Monitors (P/S): 12/9\nKnife 3P OK — —",
    ),
}
EXTRAS = ("7", "+7", "-7", "—7", "＋７", "*7", "x7", "1d7", "e7", "kh7", "⁷", "zz", "zz 7", "&", "?", "%", "🔥")
DASHES = "-‐‑‒–—―−﹣－"


def read(parser, text):
    try:
        return parser(text)
    except Refusal:
        return None


@pytest.mark.parametrize("parser", FORMS, ids=["dice", "damage", "durations", "stats"])
def test_an_addition_is_never_without_effect(parser):
    rng, accepted = random.Random(1), 0
    for _ in range(600):
        form = rng.choice(FORMS[parser])
        at, extra = rng.randint(0, len(form)), rng.choice(["{}", " {}", "{} ", " {} "]).format(rng.choice(EXTRAS))
        # On a sheet, a mark that is neither a word nor a figure is decoration.
        if "\n" in form or (form[0] in "SFW" and form != "FOR+VOL-2 tir"):
            extra = extra if re.search("[a-z0-9]", extra) else " zz "
        result = read(parser, text := form[:at] + extra + form[at:])
        assert result != parser(form), text
        accepted += result is not None
    assert accepted > 5


def test_a_number_with_a_sign_is_counted_or_refused_wherever_it_stands():
    rng = random.Random(2)
    for _ in range(300):
        sign, before = rng.choice([*DASHES, "+", "＋"]), rng.choice(["", " tir", " sur Ganger 2", " (feu)"])
        text = f"2d6{before}{rng.choice(['', ' '])}{sign}{rng.choice(['', ' '])}3{rng.choice(['', ' vite'])}"
        result = read(lambda text: parse_roll("anarchy", text), text)
        assert (result and result.expression.bonus) == (None if before else -3 if sign in DASHES else 3), text


@pytest.mark.parametrize("parser", FORMS, ids=["dice", "damage", "durations", "stats"])
def test_full_width_digits_and_signs_read_as_plain_ones(parser):
    for form in FORMS[parser]:
        if "épée" not in form:
            assert parser(re.sub("[0-9+#%-]", lambda found: chr(ord(found[0]) + 0xFEE0), form)) == parser(form)
