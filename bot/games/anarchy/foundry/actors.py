"""Actors exported from Foundry VTT's `anarchy` system."""

from typing import Any

from bot.games.anarchy.foundry.items import Items
from bot.games.anarchy.foundry.values import Json, at, body_of, figure, is_figure, keyword
from bot.games.anarchy.rules.pools import ATTRIBUTES
from bot.games.anarchy.rules.runner import Runner, monitor_size
from bot.parsing.formats.contents import FileContents
from bot.rules.folding import fold
from bot.rules.refusal import Refusal

MAX_ANARCHY = 5
FULL_ESSENCE = 6


def is_actor(document: Any) -> bool:
    return isinstance(at(document, "type"), str) and bool(body_of(document))


def is_character(actor: Json) -> bool:
    return keyword(actor["type"]) == "character"


def read_actor(actor: Json, contents: FileContents) -> None:
    body, name = body_of(actor), str(actor.get("name") or "")
    strength = at(body, "attributes", "strength")
    if at(actor, "_stats", "systemId") == "sra2" or at(body, "damage", "light") is not None or type(strength) is int:
        raise Refusal("anarchy-2")
    if not is_character(actor):
        contents.note("actor", name)
        return
    if not isinstance(strength, dict):
        raise Refusal("unknown-actor")
    items = Items(actor, contents)
    stats, skills = _stats(body, items), items.skills()
    if any(
        "cyber" in fold(str(one.body.get("specialization")))
        for one in items.of_kind("skill")
        if keyword(one.body.get("code")) == "biotech"
    ):
        stats["cybertech"] = True
    runner = contents.add_sheet("anarchy", name, stats, skills, items.weapons()).body
    assert isinstance(runner, Runner)
    runner.armor -= max(0, min(runner.armor, int(figure(at(body, "monitors", "armor", "value"), "armor"))))
    for points, most in (("edge", runner.sheet.edge), ("anarchy", MAX_ANARCHY)):
        if is_figure(value := at(body, "counters", points, "value")):
            left = figure(value, points)
            setattr(runner, points, kept := max(0, min(most, int(left))))
            if kept != left:
                contents.note("capped", f"{name} ({points} {left:g} → {kept})")
        elif value:
            contents.note("key", f"counters.{points}")
    items.note_the_rest()
    if all(figure(at(body, "attributes", stat, "value"), stat) == 1 for stat in ATTRIBUTES):
        contents.note("blank-sheet", name)


def _stats(body: Json, items: Items) -> dict[str, int | float | bool]:
    natural = {stat: figure(at(body, "attributes", stat, "value"), stat) for stat in (*ATTRIBUTES, "edge")}
    stats: dict[str, int | float | bool] = {
        stat: value + items.bonus(stat, "attribute", stat)
        for stat, value in natural.items()
        if at(body, "attributes", stat, "value") is not None
    }
    for monitor, attribute in (("physical", "strength"), ("stun", "willpower")):
        if attribute in stats and stats[attribute] != natural[attribute]:
            stats[f"natural_{attribute}"] = natural[attribute]
        if extra := items.bonus(f"{monitor}_max", "monitor", monitor, category="max"):
            stats[f"{monitor}_max"] = monitor_size(int(stats.get(attribute, 0))) + extra
        stats[monitor] = figure(at(body, "monitors", monitor, "value"), monitor)
    stats["armor"] = figure(at(body, "monitors", "armor", "max"), "armor")
    stats["armor"] += items.bonus("armor", "monitor", "armor", category="max")
    spent = sum(abs(figure(amp.body.get("essence"), "essence")) for amp in items.of_kind("shadowamp"))
    essence = FULL_ESSENCE + items.bonus("essence", "other", "essenceadjustment") - spent
    stats["essence"] = max(0, min(FULL_ESSENCE, round(essence, 6)))
    capacity = keyword(body.get("capacity"))
    stats["awakened"], stats["technomancer"] = capacity == "awakened", capacity == "emerged"
    return stats
