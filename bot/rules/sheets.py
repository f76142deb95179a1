"""Changing a sheet, and the GM's overrides that both systems share."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from bot.rules.body import Stats
from bot.rules.character import Character
from bot.rules.game import Game
from bot.rules.limits import Power
from bot.rules.refusal import Refusal
from bot.rules.settings import Frozen
from bot.rules.system import System
from bot.rules.validation import checked


class _Gauges(Frozen):
    physical: Power = 0
    stun: Power = 0
    wounds: Power = 0


def stat_line(stats: Mapping[str, object]) -> str:
    """Stats as one value of an event, in no language."""
    return " ".join(f"{name}={value}" for name, value in stats.items())


def new_sheet(system: System[Any], stats: Stats) -> BaseModel:
    for name in system.body.GAUGES:
        if name in stats:
            raise Refusal("gauge-needs-gm-set", stat=name)
    return checked(system.sheet, stats, field_word="stat")


def gauges(system: System[Any], stats: Stats) -> Stats:
    """The wounds among these stats, checked."""
    found = {name: stats[name] for name in system.body.GAUGES if name in stats}
    checked(_Gauges, found, field_word="stat")
    return found


def edit(game: Game, character: Character, stats: Stats, *, whole: bool = False) -> None:
    """A reserve that is given a value is refilled. With `whole`, stats left out go back to their defaults."""
    body = character.body
    with game.changing(character) as scene:
        former = body.sheet.model_dump()
        sheet = new_sheet(game.system, stats if whole else {**former, **stats})
        game.system.revise(body, sheet, {})
        changed = {name: value for name, value in sheet.model_dump().items() if value != former[name]}
        body.refill(*(name for name in body.RESERVES if name in (changed if whole else stats)))
        if body.is_dead:
            raise Refusal("edit-would-kill")
        scene.emit("edited", stats=stat_line(changed if whole else stats))


def override(game: Game, character: Character, stats: Stats) -> None:
    """/gm set. A reserve's value is what is left now; the sheet only ever grows to hold it."""
    body = character.body
    with game.changing(character, even_dead=True) as scene:
        former = body.sheet.model_dump()
        sheet = {name: value for name, value in stats.items() if name not in body.GAUGES}
        asked = checked(game.system.sheet, {**former, **sheet}, field_word="stat")
        reserves = {name: getattr(asked, name) for name in body.RESERVES if name in stats}
        # Anarchy points won in play go beyond the number on the sheet.
        full = {name: former[name] if name == "anarchy" else max(former[name], left) for name, left in reserves.items()}
        game.system.revise(body, asked.model_copy(update=full), gauges(game.system, stats))
        for name, left in reserves.items():
            setattr(body, name, left)
        scene.emit("overridden", stats=stat_line(stats))


def restore(game: Game, character: Character) -> None:
    character.body, character.offers = game.system.new_body(character.body.sheet), []
    game.emit("restored", character)


def refresh(game: Game, character: Character) -> None:
    with game.changing(character) as scene:
        character.body.refill(*character.body.POINTS)
        scene.emit("refreshed")


def set_effect(game: Game, character: Character, effect: str, power: int | None) -> None:
    with game.changing(character) as scene:
        game.system.set_effect(character.body, effect, power, scene)


def has_effect(character: Character, effect: str) -> bool:
    return effect in (*character.body.conditions, *(found.name for found in character.body.effects))


def end_effect(game: Game, character: Character, effect: str) -> None:
    with game.changing(character) as scene:
        if not has_effect(character, effect):
            raise Refusal("no-such-effect", effect=effect)
        game.system.end_effect(character.body, effect, scene)
