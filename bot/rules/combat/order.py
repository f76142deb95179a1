"""The order of play: turns, groups and delays (T7), or the sides' phases (T14)."""

from bot.rules.sheets.character import Character, in_order
from bot.rules.table import Combat

Turn = list[Character]


def turns(characters: list[Character], combat: Combat | None = None) -> list[Turn]:
    """The order of play. A group is one turn, placed by its quickest member; `combat` adds this round's delays.

    In a `combat` by sides, each side is one turn.
    """
    if combat and combat.leads:
        order = fighters(characters)
        sides = ([one for one in order if (one.side == combat.leads) is first] for first in (True, False))
        return [side for side in sides if side]
    by_rank: dict[int, Turn] = {}
    for character in in_order([character for character in characters if character.seat]):
        by_rank.setdefault(rank_of(character), []).append(character)
    ranks = list(by_rank)
    for rank, after in combat.delays if combat else ():
        if rank != after and rank in by_rank and after in by_rank:
            ranks.remove(rank)
            ranks.insert(ranks.index(after) + 1, rank)
    return [sorted(by_rank[rank], key=lambda member: member.id) for rank in ranks]


def fighters(characters: list[Character]) -> list[Character]:
    return [member for turn in turns(characters) for member in turn]


def current_turn(characters: list[Character], combat: Combat) -> Turn:
    """Everyone whose turn it is, able to act or not."""
    if combat.phase:
        return [one for one in fighters(characters) if one.side == combat.phase]
    return next((turn for turn in turns(characters) if any(one.id == combat.acting for one in turn)), [])


def is_awaited(character: Character, combat: Combat) -> bool:
    """Whether the turn waits for this character. For a group that acts together, it waits only for the first."""
    if combat.phase:
        return character.side == combat.phase and bool(ready([character]))
    return character.id == combat.acting


def acting_now(characters: list[Character], combat: Combat | None) -> Turn:
    """The fighters whose turn it is, and who have yet to end it."""
    return ready(current_turn(characters, combat)) if combat else []


def ready(turn: Turn) -> Turn:
    return [member for member in turn if member.seat and not member.seat.acted and member.can_act]


def rank_of(character: Character) -> int:
    return character.seat.rank if character.seat else 0
