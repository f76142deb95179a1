"""Thousands of random commands, seeded."""

import copy
import json
import random
import re
from collections import Counter

import pytest

from bot.core.starters import STARTERS
from bot.core.state.records import from_row, to_row
from bot.rules.combat.order import current_turn, turns
from bot.rules.refusal import Refusal
from bot.rules.resolution.referee import Referee
from bot.rules.sheets.character import Character
from bot.rules.table import Table
from bot.rules.time import clock
from tests.support.figures import check_blows
from tests.support.random_play import NAMES, SETUP, VALUES, RandomPlay
from tests.support.tables import SeededDice, sitting

# Moving people, and what takes a move back. The GM may also confirm a move, or call a major NPC into a fight.
# A test is called off for all who were called, wherever they have gone since.
ACROSS_SCENES = "scene|undo|redo|press drop$"
# The controls that set every scene's turn order, or take the channel to another table.
TABLE_WIDE = ("style", "separate", "new-table")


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
    assert not (body.is_dead and (character.offers != character.waiting or body.timers))


def check_table(table, characters):
    by_id, combat = {one.id: one for one in characters}, table.combat
    assert bool(combat) == any(one.seat for one in characters)
    if combat and combat.acting is not None:
        assert current_turn(characters, combat)
    for turn in turns(characters):
        assert len(turn) == 1 or all(one.npc for one in turn)
        assert len({one.seat.score for one in turn}) == 1
    for one in characters:
        assert len({(offer.id, offer.part) for offer in one.offers}) == len(one.offers)
        assert sum(offer.fate for offer in one.offers) <= 1
        if (care := one.body.care) and care.healer and not care.unattended:
            assert by_id[care.healer].body.can_act
    for one in (one for one in characters if one.master):
        master = by_id[one.master]
        assert (one.owner, one.role, one.presence) == (master.owner, master.role, master.presence)
        assert one.scene == master.scene
        assert not (master.master or one.in_party or one.chosen)
    busy = [care.healer for one in characters if (care := one.body.care) and care.healer and not care.unattended]
    assert len(busy) == len(set(busy))


async def check_encounters(table, characters):
    rows, ready = await table.types(), STARTERS[table.origin.system].types.values()
    names = {row.name for row in rows if not row.encounter} | {one.name for one in characters if one.role == "major"}
    named = {one["name"] for row in rows if row.encounter for one in json.loads(row.data)["members"]}
    assert named <= names | {name for one in ready for name in one.names}


def after_skips(table, characters, spans, rest, seed):
    """None when a skip is refused or stops early: the table then decides, and the two ways may part."""
    if any(one.waiting for one in characters):
        return None
    referee, characters = Referee(table.model_copy(deep=True), SeededDice(seed)), copy.deepcopy(characters)
    repose = clock.Rest(frozenset(one.id for one in characters if not one.npc)) if rest else None
    try:
        if any(clock.skip(referee, characters, span, force=True, rest=repose) < span for span in spans):
            return None
    except Refusal:
        return None
    return [one.body for one in characters], referee.table.clock


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system", SETUP)
async def test_random_play_keeps_the_invariants(system, seed, full):
    for own_seed in range(seed, 40 if full else 2, 2):
        await play_at_random(system, own_seed)


@pytest.mark.parametrize("order", ["initiative", "sides"])
@pytest.mark.parametrize("system", SETUP)
async def test_a_command_in_one_scene_changes_nobody_in_another(system, order, full):
    for seed in range(20 if full else 1):
        await play_apart(system, order, seed)


def until_covered(moves, covered):
    """Numbers the moves of a game, which goes on past `moves` until it has met all that it is there to check.

    Each new command changes what a seed draws, so no fixed length would be sure to.
    """
    for number in range(10 * moves):
        if number >= moves and covered():
            return
        yield number
    pytest.fail("random play no longer reaches what it checks")


async def play_apart(system, order, seed, moves=400):
    # The changes made while characters stood in another scene.
    apart = 0

    def covered():
        return apart > 30

    async with sitting(system, seed=seed) as table:
        await table.do(*SETUP[system], f"/gm rule turn_order {order}", ":in docks", "/scene open Léa, Ganger")
        play = RandomPlay(table, seed, splits=True, without="turn_order")
        characters, scenes = await table.characters(), await table.scenes()
        for _ in until_covered(moves, covered):
            move, answer = await play.move()
            assert table.reason != "unexpected", move
            play.shown = [one for one in play.shown if one.press.action not in TABLE_WIDE]
            before, timelines = characters, scenes
            characters, scenes = await table.characters(), await table.scenes()
            assert {one.scene for one in characters.values()} <= set(scenes), move
            for scene in scenes.values():
                check_table(scene, [one for one in characters.values() if one.scene == scene.id])

            # A user has one chosen character for the whole table.
            old, new = (
                {name: vars(one) | {"chosen": None} for name, one in all_.items()} for all_ in (before, characters)
            )
            touched = {one["scene"] for name, one in old.items() if new.get(name) != one}
            touched |= {one["scene"] for name, one in new.items() if old.get(name) != one}
            touched |= {id_ for id_, scene in timelines.items() if scenes.get(id_) != scene}
            assert answer.ok or not touched, move
            moved = any(name in before and before[name].scene != one.scene for name, one in characters.items())
            if touched and not re.search(ACROSS_SCENES + "|confirm|combat add|foes" * moved, table.outcome.command):
                assert len(touched) == 1, move
                apart += len({one.scene for one in characters.values()}) > 1


async def play_at_random(system, seed, moves=600):
    accepted, compared, figures, dead, lurked = Counter(), 0, 0, set(), set()

    def covered():
        return accepted.total() > moves / 4 and accepted["attack"] > 5 and figures and compared > 3

    async with sitting(system, ("en", "fr")[seed % 2], seed) as table:
        await table.do(*SETUP[system])
        play, stored = RandomPlay(table, seed), await table.dump()
        for number in until_covered(moves, covered):
            (move, answer), before = await play.move(), stored
            assert table.reason != "unexpected", move
            stored = await table.dump()
            if not answer.ok:
                assert stored == before, move
                assert all(message.private for message in answer.messages), move
                continue
            accepted[command := table.outcome.command] += 1
            state, characters = Table.model_validate_json(stored[0]), [from_row(row) for row in stored[1]]
            assert [to_row(character) for character in characters] == stored[1], move
            check_table(state, characters)
            lurking = {one.id for one in characters if one.lurks}
            # The new companion of one who lurks is hidden too.
            newly = {one.id for one in characters if one.id in lurking - lurked and one.master not in lurked}
            assert not newly or re.search("hidden:true|undo|redo", f"{move} {command}"), move
            lurked = lurking
            await check_encounters(table, characters)
            if answer.messages and "lands" in (event.kind for event in getattr(table.outcome.view, "events", ())):
                cast = ({row.name: from_row(row) for row in rows[1]} for rows in (before, stored))
                figures += check_blows(table.outcome, answer.messages[0].card, *cast)
            for character in characters:
                check_ranges(character)
                assert Character.model_validate(character.model_dump(mode="json")) == character
            risen = dead & {character.id for character in characters if not character.body.is_dead}
            assert not risen or re.search("undo|redo|restore", command), move
            dead = {character.id for character in characters if character.body.is_dead}

            if number % 8 == 0:
                spans = [play.chance.choice((1, 2, 59, 900, 3599, 3600, 40_000)) for _ in range(4)]
                long, short = (
                    after_skips(state, characters, parts, number % 16, number) for parts in ([sum(spans)], spans)
                )
                if long and short:
                    assert long == short, (move, spans)
                    compared += 1


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_the_figures_of_random_elemental_attacks_are_what_the_monitors_took(language):
    """Ordinary random play lands too few of these to be sure of one."""
    elemental = 0

    def covered():
        return elemental > 5

    async with sitting("anarchy", language) as table:
        await table.do(*SETUP["anarchy"])
        chance = random.Random(language)
        for _ in until_covered(12, covered):
            attacker, *targets = chance.sample(NAMES[:4], chance.randint(2, 3))
            damage, element = chance.choice(("1P", "2S")), chance.choice(VALUES["element"])
            await table.do(
                "/gm restore Léa, Doc, Zed, Boss",
                f"/character weapon name:{attacker} weapon:Ray damage:{damage} element:{element} modifier:9 area:true",
            )
            before = await table.characters()
            answer = await table.do(f"/attack target:{', '.join(targets)} attacker:{attacker} weapon:Ray")
            checked = check_blows(table.outcome, answer.messages[0].card, before, await table.characters())
            elemental += bool(checked) and "exposed" in table.events and element in ("acid", "fire", "electricity")
