"""Finding a rule with /rules."""

import re

import pytest

from bot.core.handlers.table.rule_search import search
from bot.core.topics import ORIGINS, SETTING_RULES, TOPIC_OF, TOPICS
from bot.games.anarchy.rules.arsenal import SKILLS, WEAPON_CLASSES
from bot.locales import LANGUAGES, catalog
from tests.support.tables import Settings, sitting


def text_of(rule, language):
    texts, keys = catalog(language), [f"rule-{rule}", *(f"rule-{rule}.{origin}" for origin in ORIGINS)]
    return " ".join(texts.text(key) for key in keys if texts.has(key))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_of_a_rule_finds_it(language):
    for rule, topic in TOPIC_OF.items():
        words = set(re.findall(r"[^\W\d_]{2,}", text_of(rule, language)))
        assert [word for word in words if rule not in search(word, TOPICS[topic].system or "anarchy")] == []


@pytest.mark.parametrize(
    ("system", "typed", "rule"),
    [
        ("cyberpunk", "viser", "C23"),
        ("cyberpunk", "aim", "C23"),
        ("cyberpunk", "evanouissement", "C6"),
        ("cyberpunk", "FRACTURES", "C14"),
        ("cyberpunk", "armour", "C24"),
        ("anarchy", "évanouissement", "A8"),
        ("anarchy", "viser", "C23"),
        ("anarchy", "sommeil", "A42"),
        ("anarchy", "fusil à pompe", "A46"),
        ("anarchy", "esquiver", "A48"),
        ("anarchy", "agony test", "A10"),
        ("anarchy", "sheet_lock", "P2"),
        ("anarchy", "opposition", "A53"),
        ("cyberpunk", "opposition", "C25"),
        ("anarchy", "couvert", "T13"),
        ("anarchy", "drone", "A59"),
    ],
)
async def test_the_best_match_comes_first(system, typed, rule):
    async with sitting(system) as table:
        said = (await table.do(f"/rules {typed}")).text
    shown = re.findall(r"^([A-Z]\d+) · ", said, re.MULTILINE)
    assert rule in shown[: len(TOPICS[TOPIC_OF[rule]].rules)]
    assert TOPIC_OF[shown[0]] == TOPIC_OF[rule]


async def test_matches_in_other_topics_are_named(table):
    assert re.search(r"See also.*A3[35] · ", (await table.do("/rules visibility")).text, re.DOTALL)


async def test_a_word_of_no_rule_is_refused_and_a_typo_corrected(table):
    assert "weapons" in await table.refused("/rules xyzzy")
    assert "Did you mean “agony”" in await table.refused("/rules agnoy")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_list_every_skill_and_class(language):
    texts = catalog(language)
    assert [name for name in SKILLS if texts.text(f"stat-{name}") not in text_of("A45", language)] == []
    assert [name for name in WEAPON_CLASSES if texts.text(f"weapon-{name}") not in text_of("A46", language)] == []


def test_every_setting_that_changes_play_belongs_to_a_rule():
    assert set(Settings.model_fields) - set(SETTING_RULES) == {"odds"}
