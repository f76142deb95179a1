"""Actors exported from Foundry VTT's `anarchy` system."""

from collections.abc import Iterator
from typing import Any

from bot.parsing.files.cargo import Cargo
from bot.parsing.words import fold, number
from bot.rules.anarchy.pools import ATTRIBUTES, SKILL_ATTRIBUTES
from bot.rules.anarchy.runner import Runner, monitor_size
from bot.rules.refusal import Refusal

Json = dict[str, Any]


def _at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _body(document: Any) -> Json:
    """Under `system` from Foundry 10 on, and under `data` before."""
    return next((body for key in ("system", "data") if isinstance(body := _at(document, key), dict)), {})


def _objects(value: Any) -> list[Json]:
    """Foundry's forms sometimes save a list as an object with numbered keys."""
    entries = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [entry for entry in entries if isinstance(entry, dict)]


def _keyword(value: Any) -> str:
    return fold(value).strip(" .") if isinstance(value, str) else ""


def _number(value: Any, stat: str) -> int | float:
    if value is None or value == "":
        return 0
    found = None if isinstance(value, dict | list) else number(str(value))
    if found is None:
        raise Refusal("not-a-number", field=("stat", stat), text="…" if isinstance(value, dict | list) else str(value))
    return found


def is_actor(document: Any) -> bool:
    return isinstance(_at(document, "type"), str) and bool(_body(document))


def read_actor(actor: Json, cargo: Cargo) -> None:
    body, name = _body(actor), str(actor.get("name") or "")
    strength = _at(body, "attributes", "strength")
    if _at(actor, "_stats", "systemId") == "sra2" or _at(body, "damage", "light") is not None or type(strength) is int:
        raise Refusal("anarchy-2")
    if _keyword(actor["type"]) != "character":
        cargo.note("actor", name)
        return
    if not isinstance(strength, dict):
        raise Refusal("unknown-actor")
    items = [
        (_keyword(item.get("type")), str(item.get("name") or ""), _body(item)) for item in _objects(actor.get("items"))
    ]
    amps = [details for kind, _, details in items if kind == "shadowamp"]
    modifiers = [one for _, _, item in items if not item.get("inactive") for one in _objects(item.get("modifiers"))]

    def bonus(stat: str, **wanted: str) -> int | float:
        matching = (one for one in modifiers if all(_keyword(one.get(key)) == value for key, value in wanted.items()))
        return sum(_number(one.get("value"), stat) for one in matching)

    natural = {stat: _number(_at(body, "attributes", stat, "value"), stat) for stat in (*ATTRIBUTES, "edge")}
    stats: dict[str, int | float | bool] = {
        stat: value + bonus(stat, group="attribute", effect=stat)
        for stat, value in natural.items()
        if _at(body, "attributes", stat, "value") is not None
    }
    for monitor, attribute in (("physical", "strength"), ("stun", "willpower")):
        if attribute in stats and stats[attribute] != natural[attribute]:
            stats[f"natural_{attribute}"] = natural[attribute]
        if extra := bonus(f"{monitor}_max", group="monitor", effect=monitor, category="max"):
            stats[f"{monitor}_max"] = monitor_size(int(stats.get(attribute, 0))) + extra
        stats[monitor] = _number(_at(body, "monitors", monitor, "value"), monitor)
    stats["armor"] = _number(_at(body, "monitors", "armor", "max"), "armor")
    stats["armor"] += bonus("armor", group="monitor", effect="armor", category="max")
    stats["essence"] = max(0, round(6 - sum(abs(_number(amp.get("essence"), "essence")) for amp in amps), 6))
    capacity = _keyword(body.get("capacity"))
    stats["awakened"], stats["technomancer"] = capacity == "awakened", capacity == "emerged"
    for stat, value in _skills(items, cargo):
        stats[stat] = max(value, stats.get(stat, value))

    runner = cargo.add_sheet("anarchy", name, stats).body
    assert isinstance(runner, Runner)
    runner.armor -= max(0, min(runner.armor, int(_number(_at(body, "monitors", "armor", "value"), "armor"))))
    if all(natural[stat] == 1 for stat in ATTRIBUTES):
        cargo.note("blank-sheet", name)


def _skills(items: list[tuple[str, str, Json]], cargo: Cargo) -> Iterator[tuple[str, int | float | bool]]:
    for kind, name, details in items:
        code = _keyword(details.get("code"))
        if kind == "skill" and code in SKILL_ATTRIBUTES:
            yield code, _number(details.get("value"), code)
            if code == "biotech" and "cyber" in fold(str(details.get("specialization") or "")):
                yield "cybertech", True
        elif kind != "shadowamp":
            cargo.note("item", name or kind)
