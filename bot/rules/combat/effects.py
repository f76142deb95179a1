"""Effects that follow a fighter's turns: named ones (T10), and cover (T13)."""

from collections.abc import Callable

from bot.rules.resolution.referee import Referee
from bot.rules.sheets.body import Body, NamedEffect
from bot.rules.sheets.character import Character


def _amend(character: Character, change: Callable[[Body], None]) -> None:
    """Changes the body without ending its offers. Their saved bodies change too, or a reroll would take it back."""
    change(character.body)
    for index, offer in enumerate(character.offers):
        if offer.in_chain:
            change(before := offer.before.clone())
            character.offers[index] = offer.model_copy(update={"before": before})


def timed_for(character: Character, effect: NamedEffect) -> NamedEffect:
    """In a fight an effect lasts for so many of its owner's turns, so a round they have played does not count."""
    spared = bool(effect.rounds and character.seat and (character.seat.acted or effect.on == "defense"))
    return effect.model_copy(update={"spared": spared})


def _on_defense(effect: NamedEffect) -> bool:
    return effect.on == "defense" and effect.rounds is not None


def guards(character: Character) -> list[NamedEffect]:
    """The effects that run down when their owner's turn begins."""
    return [one for one in character.body.named if _on_defense(one)]


def _count_a_turn(body: Body) -> None:
    body.named = [
        one.model_copy(update={"rounds": one.rounds - 1, "spared": True}) if _on_defense(one) and one.rounds else one
        for one in body.named
        if not (_on_defense(one) and one.rounds == 1)
    ]


def begin_turn(referee: Referee, character: Character) -> None:
    """An effect on the defence runs down at the start of its owner's turn."""
    if counted := guards(character):
        _amend(character, _count_a_turn)
        for effect in (one for one in counted if one.rounds == 1):
            referee.emit("guard-ends", character, named=effect.name)


def set_cover(referee: Referee, character: Character, *, cover: bool) -> None:
    character.require_settled()
    _amend(character, lambda body: setattr(body, "cover", cover))
    referee.emit("takes-cover" if cover else "leaves-cover", character)


def drop_cover(character: Character) -> None:
    if character.body.cover:
        _amend(character, lambda body: setattr(body, "cover", False))
