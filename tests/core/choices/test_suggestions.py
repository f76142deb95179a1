"""Some Discord clients send a suggestion's label in place of its value."""

import pytest

from bot.requests import commands_of
from tests.support.tables import sitting

STATS = {"anarchy": "STR 3 WIL 3 Biotech 4 Sorcery 2", "cyberpunk": "Body 4 Resistance 2 First aid 4 Surgery 3"}
# What each required option is given, besides the one being tried.
FILLED = {"target": "Léa", "name": "Léa", "amount": "1", "duration": "1h"}


async def outcome(table, request, options):
    """What the command says and does, on a table that is then put back."""
    await table.do(":dice " + "4 " * 80)
    before = await table.characters()
    answer = await table._submit(request.build(options))
    after = await table.characters()
    if after != before:
        await table.do("/undo")
    return table.reason or answer.messages[0].card.title, answer.ok


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("system", STATS)
async def test_every_label_does_what_its_value_does(system, language):
    async with sitting() as table:
        await table.do(f"/gm setup system:{system}", f"/character create Léa stats:{STATS[system]}", "/damage Léa 3")

        async def suggested(source, context=None):
            """All of them, though Discord shows only 25 at once."""
            typed = ("", *"abcdefghijklmnopqrstuvwxyz")
            return {
                one for text in typed for one in await table.core.suggest(table.origin, source, text, language, context)
            }

        tried = 0
        for request in commands_of(system).values():
            options = request.options()
            for option in (one for one in options.values() if one.suggest and one.only in (None, system)):
                contexts = await suggested("setting") if option.suggest == "value" else [(None, None)]
                for setting, _ in contexts:
                    for label, value in await suggested(option.suggest, setting):
                        if label == value:
                            continue
                        others = {name: FILLED.get(name) for name, one in options.items() if one.required}
                        others |= {"name": setting} if setting else {}
                        expected = await outcome(table, request, {**others, option.name: value})
                        assert await outcome(table, request, {**others, option.name: label}) == expected, label
                        tried += 1
        assert tried > 40
