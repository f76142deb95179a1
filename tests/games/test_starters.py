"""The ready characters and foes, as data."""

from typing import get_args

import pytest

from bot.cards.markup import PLAIN
from bot.cards.sheets.forms import written
from bot.cards.writer import Writer
from bot.core.handlers.sheets.danger import dangers
from bot.core.starters import STARTERS, in_language
from bot.games.anarchy.rules.words import Attribute
from bot.locales import LANGUAGES
from bot.parsing.sheets import read_sheet
from bot.rules.sheets.editing import new_sheet
from bot.rules.systems import SYSTEMS
from bot.rules.table import Table
from tests.balance import shares

GAMES = ("anarchy", "cyberpunk")


def ready_made(game):
    return [*STARTERS[game].archetypes.values(), *STARTERS[game].types.values()]


def figures(sheet):
    skills = [skill.model_dump(exclude={"name"}) for skill in sheet.trained]
    weapons = [weapon.model_dump(exclude={"name"}) for weapon in sheet.weapons]
    return sheet.model_dump(exclude={"skills", "weapons", "notes"}), skills, weapons


@pytest.mark.parametrize("game", GAMES)
def test_each_is_armed_and_has_the_same_figures_in_every_language(game):
    for one in ready_made(game):
        english, french = (one.sheet(SYSTEMS[game], language) for language in LANGUAGES)
        assert english.weapons and figures(english) == figures(french), one.name


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_each_comes_back_unchanged_from_its_edit_form(game, language):
    names = [in_language(one.name, language) for one in ready_made(game)]
    assert len(set(names)) == len(names)
    for one in ready_made(game):
        sheet = one.sheet(SYSTEMS[game], language)
        draft = written(Writer(language, PLAIN, system=game), sheet)
        read = read_sheet(game, draft.stats, draft.weapons, skills=draft.skills or None, base=sheet)
        assert new_sheet(SYSTEMS[game], read.stats, read.skills, read.weapons, [*read.notes, draft.notes]) == sheet
        assert {remark.kind for remark in read.remarks} <= {"weapon"}, one.name


def test_runners_keep_to_their_budget():
    for key, one in STARTERS["anarchy"].archetypes.items():
        sheet = one.sheet(SYSTEMS["anarchy"], "en")
        attributes = sum(getattr(sheet, name) - 1 for name in get_args(Attribute))
        skills = sum(skill.rating + bool(skill.specialization) for skill in sheet.trained)
        assert (attributes, skills) == (14, 14), key


@pytest.mark.parametrize("game", GAMES)
def test_four_archetypes_mostly_beat_four_gangers_and_are_seldom_unhurt(game):
    won, unhurt, _ = shares(game, "ganger", 100)
    assert 0.82 <= won <= 0.98 and unhurt <= 0.1


@pytest.mark.parametrize("game", GAMES)
def test_a_major_foe_is_called_a_match_for_a_party_only_if_it_is_one(game):
    system = SYSTEMS[game]
    for key, ready in STARTERS[game].types.items():
        if (kind := ready.as_type(system, "en")).major:
            (danger,) = dangers(system, [kind.sheet], Table(system=game).settings)
            assert (danger == "deadly") == (shares(game, key, 20)[0] <= 0.6), key
