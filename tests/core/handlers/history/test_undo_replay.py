"""Selective undo leaves the state that the kept commands alone would have reached, with the same dice.

Two cases have no replay to compare with, and stay as they were played: a kept command for a crowd whose members the
undo has changed, say by putting one back on their feet, and NPCs made from a type or a sheet whose saving is undone.
"""

from collections import Counter
from dataclasses import dataclass, replace

import pytest

from bot.core.choices.menu_values import menu_value
from bot.core.origin import Origin
from bot.core.state.lookup import stem_of
from bot.core.state.records import from_row
from bot.core.views import Question, Refused
from bot.requests.base import Request
from bot.requests.characters import Companion
from bot.requests.gm import Npc
from bot.requests.press import Press
from bot.requests.rolls import Roll
from bot.rules.combat.order import current_turn, ready
from bot.rules.folding import fold
from bot.rules.table import Table
from tests.support.random_play import SETUP, RandomPlay
from tests.support.tables import sitting


@dataclass
class Played:
    origin: Origin
    request: Request | Press
    rolled: list[int]
    entry: int
    undoable: bool
    last_character: int
    meaning: object


def named_by(request, everyone):
    """Those whom its lists and groups stand for. A lone name means one character whatever is undone, so is left out."""
    found = []
    for option in ("target", "attacker", "character"):
        words = (getattr(request, option, None) or "").split(", ") if isinstance(request, Request) else []
        for word in filter(None, words):
            if exact := [one for one in everyone if one.name == word]:
                found += exact if len(words) > 1 else []
            else:
                found += [one for one in everyone if (one.in_party if word == "party" else stem_of(one.name) == word)]
    return found


def recruits(request, everyone, types):
    """The types and the major NPCs that a request names, itself or through an encounter."""
    text = fold(str(request))
    if isinstance(request, Press):
        keys = (fold(one.name) for one in (*types, *everyone))
        text = " ".join([*request.values, *(key for key in keys if menu_value(key) in request.values)])
    text += "".join(fold(row.data) for row in types if row.encounter and fold(row.name) in text)
    majors = [one for one in everyone if one.role == "major" and fold(stem_of(one.name)) in text]
    return [row for row in types if fold(row.name) in text], majors


def meaning(request, everyone, types, combat):
    """What a crowd or a type stands for at this moment."""
    command, crowd, kinds = request.command, named_by(request, everyone), None
    party = [one for one in everyone if one.in_party]
    if command in ("press test", "press test-edge", "press finish"):
        crowd = [one for one in everyone if any(call.id == request.entry and call.pending for call in one.calls)]
    elif command == "gm refresh":
        crowd = party
    elif command == "combat start":
        crowd = [one for one in everyone if one.present and not one.reserved]
    elif command == "press strike" or (command == "attack" and request.attacker is None):
        crowd += ready(current_turn(everyone, combat)) if combat else []
    elif command in ("combat join", "combat leave"):
        ids = {one.id for one in everyone if one in crowd or one.name == request.character}
        crowd += [one for one in everyone if one.master in ids]
    elif command in ("press foes", "combat add", "bestiary encounter") or isinstance(request, Npc | Companion):
        rows, majors = recruits(request, everyone, types)
        kinds = rows, [one.body.sheet for one in majors]
        if command in ("press foes", "combat add"):
            ids = {one.id for one in majors + ([] if combat else party)}
            crowd = [one for one in everyone if {one.id, one.master} & ids]
    return [(one.name, one.can_act, one.body.is_dead) for one in crowd], kinds


async def world(table):
    return list((await table.characters()).values()), await table.types(), (await table.state()).combat


async def snapshot(table):
    """Less what is no change to undo: a point on offer, what was picked on the turn card, who rolled, who met whom."""
    data, rows = await table.dump()
    characters = {row.id: from_row(row) for row in rows}
    incidental = {"offers", "weapon", "stance", "picks", "picked_at", "deeds", "known_to"}
    state = Table.model_validate_json(data)

    def attacks(one):
        return one.deeds.attacks if one.deeds and state.combat and one.deeds.turn == state.combat.turn else 0

    return {
        "table": state.model_dump(),
        "types": await table.types(),
        "attacks": {id_: attacks(one) for id_, one in characters.items()},
        **{id_: (one.model_dump(exclude=incidental), one.fate, one.waiting) for id_, one in characters.items()},
    }


async def ask(table, query, *values):
    return await table.core.database.write(lambda store: store.journal.sql.execute(query, values).fetchall())


async def record(table, moves, play):
    log = []
    for _ in range(moves):
        ((last_character,),) = await ask(table, "SELECT last_character FROM tables")
        before, (_, answer) = await world(table), await play.move()
        if entry := table.outcome.entry:
            undoable, before = table.outcome.undoable, meaning(table.sent, *before)
            log.append(Played(table.origin, table.sent, answer.rolled, entry, undoable, last_character, before))
    table.origin = replace(table.origin, user="gm", manages_server=True)
    return log


async def replayed(system, seed, opening, log, undone):
    """A roll by a bystander stands in for each command left out, so that buttons keep their numbers."""
    async with sitting(system, seed=seed) as table:
        await table.do(*opening)
        presses = [one for one in log if isinstance(one.request, Press)]
        needed = {one.request.entry for one in presses if one.undoable and one.entry not in undone}
        needed |= {one.entry for one in presses if one.request.action in ("weapon", "stance", "strike")}
        # A stranger's sheet is no change to undo, yet the GM may admit it.
        idle = (one for one in log if not (one.undoable or isinstance(one.request, Companion)))
        needed |= {one.entry for one in idle if one.request.command.startswith("character ")}
        for one in reversed(presses):
            if one.entry in needed:
                needed.add(one.request.entry)
        entry = table.outcome.entry
        for played in log:
            table.dice.load([])
            while entry < played.entry - 1:
                entry = (await table.core.submit(replace(played.origin, user="bystander"), Roll(dice="1d6"))).entry
            table.dice.collect()
            await ask(table, "UPDATE tables SET last_character = ?", played.last_character)
            table.dice.load(played.rolled)
            # A command that changed nothing counts only if it left something to press, or a weapon in hand.
            kept = played.entry not in undone and (played.undoable or played.entry in needed)
            if kept and meaning(played.request, *await world(table)) != played.meaning:
                return None
            outcome = await table.core.submit(played.origin, played.request) if kept else None
            rolled = table.dice.collect()
            if outcome and played.undoable:
                assert not isinstance(outcome.view, Refused), (played, outcome.view)
                assert rolled == played.rolled, played
            entry = (outcome and outcome.entry) or entry
        return await snapshot(table)


def recounted(log, undone):
    """What changed nothing is not replayed. Yet an attack counts, and a test on an undone turn restarts the count."""
    idle = (one.request for one in log if not one.undoable)
    attacks = ("attack", "press strike")
    return any(one.command in attacks or (one.command == "press action" and one.entry in undone) for one in idle)


async def undo(table, entry):
    """By its button. Returns whether that took a question, which must have changed nothing."""
    before = await table.dump()
    await table.do(Press("undo", table.outcome.table_id, entry))
    if asked := isinstance(table.outcome.view, Question):
        assert await table.dump() == before
        await table.do(table.outcome.view.press)
    return asked


async def undo_at_random(system, seed, moves=40, tries=4):
    counts, opening = Counter(), [*SETUP[system], f"/gm setup round_rolls:{('ask', 'auto')[seed % 2]}"]
    opening += ["/combat start groups:true"] * (seed % 3 > 0)
    async with sitting(system, seed=seed) as table:
        await table.do(*opening)
        play = RandomPlay(table, seed, rewinds=False)
        log = await record(table, moves, play)
        changes, final = [played for played in log if played.undoable], await snapshot(table)
        for played in play.chance.sample(changes[-10:], min(tries, len(changes))):
            asked = await undo(table, played.entry)
            undone = {seq for (seq,) in await ask(table, "SELECT seq FROM journal WHERE state = 'undone'")}
            assert (min(undone), len(undone) > 1) == (played.entry, asked)
            if expected := await replayed(system, seed, opening, log, undone):
                ignored = {"attacks": None} if recounted(log, undone) else {}
                assert await snapshot(table) | ignored == expected | ignored, (seed, played, undone)
                counts["kept"] += any(one.entry > played.entry and one.entry not in undone for one in changes)
            counts["compared" if expected else "not compared"] += 1
            counts["asked"] += asked
            await table.do("/redo")
            assert await snapshot(table) == final, (seed, played)
        if changes:
            # Play goes on after an undo, and only then comes the redo.
            await undo(table, changes[-1 - seed % min(3, len(changes))].entry)
            log += (later := await record(table, 6, play))
            if not (await table.enter("/redo")).ok:
                assert table.reason == "redo-overtaken"
            elif expected := await replayed(system, seed, opening, log, set()):
                assert await snapshot(table) == expected, seed
                counts["redone late"] += any(one.undoable for one in later)
    return counts


@pytest.mark.parametrize("system", SETUP)
async def test_undo_equals_a_replay_of_what_is_kept_and_redo_restores(system, full):
    counts = sum([await undo_at_random(system, seed) for seed in range(150 if full else 6)], Counter())
    assert counts["asked"] > 3
    assert counts["kept"] > 3
    assert counts["compared"] > 5 * counts["not compared"]
