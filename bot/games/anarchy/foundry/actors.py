"""Actors exported from Foundry VTT's `anarchy` system."""

from typing import Any

from bot.games.anarchy.foundry.items import Items
from bot.games.anarchy.foundry.values import Json, at, body_of, figure, is_figure, keyword
from bot.games.anarchy.rules.pools import ATTRIBUTES
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.sheet import monitor_size
from bot.parsing.formats.contents import FileContents
from bot.parsing.reader.results import ReadSheet
from bot.rules.folding import fold
from bot.rules.limits import MAX_STAT
from bot.rules.refusal import Refusal

MAX_ANARCHY = 5
FULL_ESSENCE = 6


def is_actor(document: Any) -> bool:
    return isinstance(at(document, "type"), str) and bool(body_of(document))


def is_character(actor: Json) -> bool:
    return keyword(actor["type"]) == "character" or _is_machine(actor)


def _is_machine(actor: Json) -> bool:
    """A vehicle is a character only if it has an autopilot (A59)."""
    autopilot = at(body_of(actor), "attributes", "autopilot", "value")
    return keyword(actor["type"]) == "vehicle" and is_figure(autopilot) and figure(autopilot, "autopilot") > 0


def read_actor(actor: Json, contents: FileContents) -> None:
    body, name = body_of(actor), str(actor.get("name") or "")
    strength = at(body, "attributes", "strength")
    if at(actor, "_stats", "systemId") == "sra2" or at(body, "damage", "light") is not None or type(strength) is int:
        raise Refusal("anarchy-2")
    if not is_character(actor):
        contents.note("actor", name)
        return
    if not (isinstance(strength, dict) or _is_machine(actor)):
        raise Refusal("unknown-actor")
    items = Items(actor, contents)
    stats = _machine_stats(body, items, name) if _is_machine(actor) else _stats(body, items)
    skills = items.skills()
    if any(
        "cyber" in fold(str(one.body.get("specialization")))
        for one in items.of_kind("skill")
        if keyword(one.body.get("code")) == "biotech"
    ):
        stats["cybertech"] = True
    # The wounds and points of a character who is already at the table are kept here, and not in Foundry.
    if newer_copy := contents.former(name):
        stats = {stat: value for stat, value in stats.items() if stat not in Runner.GAUGES}
    runner = contents.add_sheet("anarchy", name, ReadSheet(stats, (*skills,), (*items.weapons(),))).body
    assert isinstance(runner, Runner)
    if not newer_copy:
        _spend(runner, body, name, contents)
    items.note_the_rest()
    if all(figure(at(body, "attributes", stat, "value"), stat) == 1 for stat in ATTRIBUTES):
        contents.note("blank-sheet", name)


def _spend(runner: Runner, body: Json, name: str, contents: FileContents) -> None:
    runner.armor -= max(0, min(runner.armor, int(figure(at(body, "monitors", "armor", "value"), "armor"))))
    for points, most in (("edge", runner.sheet.edge), ("anarchy", MAX_ANARCHY)):
        if is_figure(value := at(body, "counters", points, "value")):
            left = figure(value, points)
            setattr(runner, points, kept := max(0, min(most, int(left))))
            if kept != left:
                contents.note("capped", f"{name} ({points} {left:g} → {kept})")
        elif value:
            contents.note("key", f"counters.{points}")


def _resistance(body: Json, items: Items, *monitors: str) -> int | float:
    """The highest resistance of these monitors, since a sheet has a single `damage_reduction`."""
    found = {
        monitor: figure(at(body, "monitors", monitor, "resistance"), "damage_reduction")
        + items.bonus("damage_reduction", "monitor", monitor, category="resistance")
        for monitor in monitors
    }
    kept = max(0, *found.values())
    for monitor, value in found.items():
        if value != kept:
            items.contents.note("capped", f"{monitor}.resistance ({value:g} → {kept:g})")
    return kept


def _machine_stats(body: Json, items: Items, name: str) -> dict[str, int | float | bool]:
    structure, handling = at(body, "monitors", "structure"), at(body, "attributes", "handling", "value")
    stats: dict[str, int | float | bool] = {
        "autopilot": figure(at(body, "attributes", "autopilot", "value"), "autopilot"),
        # Older versions keep it beside the attributes.
        "mobility": figure(body.get("handling") if handling is None else handling, "mobility"),
        "armor": figure(at(body, "monitors", "armor", "max"), "armor"),
        "physical": figure(at(structure, "value"), "physical"),
        "damage_reduction": _resistance(body, items, "structure"),
    }
    stats["autopilot"] += items.bonus("autopilot", "attribute", "autopilot")
    stats["mobility"] += items.bonus("mobility", "attribute", "handling")
    stats["armor"] += items.bonus("armor", "monitor", "armor", category="max")
    if size := figure(at(structure, "max"), "physical_max"):
        stats["physical_max"] = size + items.bonus("physical_max", "monitor", "structure", category="max")
    if stats["mobility"] < 0:
        items.contents.note("capped", f"{name} (handling {stats['mobility']:g} → 0)")
        stats["mobility"] = 0
    for key in ("system", "firewall"):
        if at(body, "attributes", key, "value"):
            items.contents.note("key", f"attributes.{key}")
    return stats


def _stats(body: Json, items: Items) -> dict[str, int | float | bool]:
    natural = {stat: figure(at(body, "attributes", stat, "value"), stat) for stat in (*ATTRIBUTES, "edge")}
    stats: dict[str, int | float | bool] = {
        stat: value + items.bonus(stat, "attribute", stat)
        for stat, value in natural.items()
        if at(body, "attributes", stat, "value") is not None
    }
    for monitor, attribute in (("physical", "strength"), ("stun", "willpower")):
        if attribute in stats and stats[attribute] > natural[attribute]:
            stats[f"natural_{attribute}"] = natural[attribute]
        if extra := items.bonus(f"{monitor}_max", "monitor", monitor, category="max"):
            stats[f"{monitor}_max"] = monitor_size(int(stats.get(attribute, 0))) + extra
        stats[monitor] = figure(at(body, "monitors", monitor, "value"), monitor)
    stats["armor"] = figure(at(body, "monitors", "armor", "max"), "armor")
    stats["armor"] += items.bonus("armor", "monitor", "armor", category="max")
    stats["damage_reduction"] = _resistance(body, items, "physical", "stun")
    spent = sum(abs(figure(amp.body.get("essence"), "essence")) for amp in items.of_kind("shadowamp"))
    essence = FULL_ESSENCE + items.bonus("essence", "other", "essenceadjustment") - spent
    stats["essence"] = max(0, min(FULL_ESSENCE, round(essence, 6)))
    stats["ignore_wounds"] = max(0, min(MAX_STAT, int(items.bonus("ignore_wounds", "other", "ignorewounds"))))
    capacity = keyword(body.get("capacity"))
    stats["awakened"], stats["technomancer"] = capacity == "awakened", capacity == "emerged"
    return stats
