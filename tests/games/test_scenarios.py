import re

import pytest

from bot.core.topics import TOPICS
from tests.support.scenarios import play, read_all
from tests.support.tables import Settings, sitting

SCENARIOS = read_all()
# Ready characters and foes are named in the table's language.
IN_FRENCH = [scenario for scenario in SCENARIOS if not re.search("Samurai|Security guard", " ".join(scenario.lines))]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: f"{scenario.file}: {scenario.title}")
async def test_scenario(scenario):
    async with sitting(scenario.system) as table:
        await play(table, scenario.lines)


@pytest.mark.parametrize("scenario", IN_FRENCH, ids=lambda scenario: f"{scenario.file}: {scenario.title}")
async def test_scenario_in_french(scenario):
    """The same results, with every French sentence that it calls for."""
    async with sitting(scenario.system, "fr") as table:
        await play(table, [line for line in scenario.lines if not line.startswith(("~", "!~"))])


def test_every_rule_and_setting_has_a_scenario_named_after_it():
    named = set(re.findall(r"\w+", " ".join(scenario.title for scenario in SCENARIOS)))
    wanted = {rule for topic in TOPICS.values() for rule in topic.rules} | set(Settings.model_fields)
    assert wanted - named == set()
