"""Whatever the style, a sheet reads back as itself or is asked about, and never as another sheet."""

import random

from bot.parsing.fields.printing import write_damage
from bot.parsing.reader.questions import Answers
from bot.parsing.sheets import read_sheet
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets.editing import new_sheet
from bot.rules.systems import SYSTEMS
from tests.parsing.reader.styles import draw, write

# A skill implies them.
IMPLIED = ("awakened", "technomancer")


def figures(system, stats, skills, weapons):
    blank = dict(SYSTEMS[system].sheet(**dict.fromkeys(SYSTEMS[system].required_stats, 99)))
    skipped = (*IMPLIED, *SYSTEMS[system].sheet.RATED_BY_STAT)
    return (
        {stat: stats.get(stat, blank[stat]) for stat in SYSTEMS[system].sheet.stat_names() if stat not in skipped},
        {fold(name): rating for name, rating in skills.items()},
        {fold(name): (damage, fold(skill or "")) for name, (damage, skill) in weapons.items()},
    )


def read_back(system, text, answers):
    try:
        read = read_sheet(system, text, answers=answers)
    except Refusal:
        return None
    sheet = new_sheet(SYSTEMS[system], read.stats, read.skills, read.weapons)
    weapons = {one.name: (write_damage(one, "en", system), one.skill) for one in sheet.weapons}
    return figures(system, dict(sheet), {one.name: one.rating for one in sheet.trained}, weapons)


def test_a_sheet_reads_back_or_is_asked_about(request):
    count, right, wrong = 8000 if request.config.getoption("--full") else 300, 0, []
    for seed in range(count):
        rng, answers = random.Random(seed), Answers(confirmed=True)
        drawn = draw(rng)
        found = read_back(drawn.system, text := write(rng, drawn), answers)
        right += found == figures(*drawn)
        wrong += [(seed, text)] * (found not in (None, figures(*drawn)) and not answers.asked)
    assert wrong[:5] == []
    # At once, or after one press.
    assert right > 0.9 * count
