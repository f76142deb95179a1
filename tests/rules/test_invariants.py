"""Thousands of random commands, seeded."""

import copy
import random

import pytest

from bot.core.records import to_row
from bot.rules import clock
from bot.rules.character import Character
from bot.rules.game import Game
from bot.rules.refusal import Refusal
from bot.rules.table import Table
from tests.support.random_play import SETUP, random_line
from tests.support.tables import SeededDice, crashed, sitting


def check_ranges(character):
    body = character.body
    if body.system == "anarchy":
        assert 0 <= body.physical_set <= body.physical <= 2 * body.physical_max
        assert 0 <= body.cold <= body.stun <= body.stun_max
        assert 0 <= body.armor <= body.sheet.armor
    else:
        assert 0 <= body.bruises + body.choked <= body.wounds
        assert not body.coma or body.tier.label == "mortal"
    assert body.luck >= 0
    assert character.fate or all(left > 0 for left in body.timers.values())
    assert not (body.is_dead and (character.offers or body.timers))


async def game_state(table):
    """Less the Edge offers, which a plain roll replaces without being a change."""
    characters = (await table.characters()).values()
    return (await table.dump())[0], [(one.model_dump(exclude={"offers"}), one.fate) for one in characters]


def after_skips(table, characters, spans, rest, seed):
    """None when a skip is refused or stops early: the table then decides, and the two ways may part."""
    game, characters = Game(table.model_copy(deep=True), SeededDice(seed)), copy.deepcopy(characters)
    repose = clock.Rest(frozenset(one.id for one in characters if not one.npc)) if rest else None
    try:
        if any(clock.skip(game, characters, span, force=True, rest=repose) < span for span in spans):
            return None
    except Refusal:
        return None
    return [one.body for one in characters], game.table.clock


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("system", SETUP)
async def test_random_play_keeps_the_invariants(system, seed):
    chance, accepted, compared = random.Random(seed), 0, 0
    async with sitting(system, ("en", "fr")[seed % 2], seed) as table:
        await table.do(*SETUP[system])
        dead, stack = set(), [await game_state(table)]
        for number in range(1200):
            line, before = random_line(system, chance), await table.dump()
            answer = await table.enter(line)
            assert not crashed(answer), line
            stored, characters = await table.dump(), await table.characters()
            if not answer.ok:
                assert stored == before, line
                continue
            accepted += 1
            if line.endswith("undo"):
                if "leaves the table" in answer.text or "quitte la table" in answer.text:
                    await table.do(SETUP[system][-1])
                else:
                    assert await game_state(table) in stack, line
            stack.append(await game_state(table))

            assert [to_row(character) for character in characters.values()] == stored[1], line
            for character in characters.values():
                check_ranges(character)
                assert Character.model_validate(character.model_dump(mode="json")) == character
            now_dead = {name for name, character in characters.items() if character.body.is_dead}
            assert dead <= now_dead or "undo" in line or "restore" in line, line
            dead = now_dead

            if number % 8 == 0:
                spans = [chance.choice((1, 2, 59, 900, 3599, 3600, 40_000)) for _ in range(4)]
                start = Table.model_validate_json(stored[0]), list(characters.values())
                long, short = (after_skips(*start, parts, number % 16, number) for parts in ([sum(spans)], spans))
                if long and short:
                    assert long == short, (line, spans)
                    compared += 1
    assert accepted > 300
    assert compared > 5
