"""Initiative: who is in the fight, and whose turn it is."""

from bot.rules import clock
from bot.rules.character import Character, Seat, in_order
from bot.rules.game import Game
from bot.rules.refusal import Refusal
from bot.rules.table import Combat


def fighters(characters: list[Character]) -> list[Character]:
    return in_order([character for character in characters if character.seat])


def running(game: Game) -> Combat:
    if not game.table.combat:
        raise Refusal("no-combat")
    return game.table.combat


def join(game: Game, characters: list[Character], joining: list[Character], score: int | None = None) -> None:
    """Seats them, starting combat if need be. One whose place in this round has gone by waits for the next."""
    table = game.table
    if not table.combat:
        table.combat, table.round = Combat(), 1
        game.emit("combat-starts")
    combat = table.combat
    newcomers = [character for character in joining if not character.seat]
    for character in joining:
        _seat(game, combat, character, score)
    order = fighters(characters)
    acting = next((index for index, one in enumerate(order) if one.id == combat.acting), 0)
    for index, character in enumerate(order):
        if combat.opening:
            _mark(character, acted=False)
        elif character in newcomers and (index < acting or character.id in combat.spent):
            _mark(character, acted=True)
    if combat.opening or combat.acting is None:
        _hand_over(game, combat, order)


def _seat(game: Game, combat: Combat, character: Character, score: int | None) -> None:
    character.require_alive()
    if character.seat and score is None:
        raise Refusal("already-fighting", name=character.name)
    if score is None:
        score = game.scene(character).roll_dice("initiative", game.system.initiative(character.body))
    if character.seat:
        character.seat.score = score
    else:
        combat.joined += 1
        character.seat = Seat(score=score, rank=combat.joined)
    game.emit("joins", character, score=score)


def next_turn(game: Game, characters: list[Character]) -> None:
    combat, order = running(game), fighters(characters)
    combat.opening = False
    for character in order:
        if character.id == combat.acting:
            _mark(character, acted=True)
    if not _hand_over(game, combat, order):
        end_round(game, characters)


def end_round(game: Game, characters: list[Character]) -> None:
    clock.end_round(game, characters)
    if combat := game.table.combat:
        order = fighters(characters)
        for character in order:
            _mark(character, acted=False)
        combat.acting, combat.opening, combat.spent = None, False, []
        _hand_over(game, combat, order)


def leave(game: Game, characters: list[Character], leaving: list[Character]) -> None:
    """Leaving on one's turn passes it on; combat ends with its last fighter."""
    combat = running(game)
    for character in leaving:
        if character.seat and character.seat.acted and character.id not in combat.spent:
            combat.spent.append(character.id)
        character.seat = None
        game.emit("leaves", character)
    order = fighters(characters)
    was_acting = any(character.id == combat.acting for character in leaving)
    # If a death is pending the round cannot end, and waits for the next /round next.
    if was_acting and not _hand_over(game, combat, order) and not any(one.fate for one in characters):
        end_round(game, characters)
    if not order:
        end(game, characters)


def give_back_turn(game: Game, characters: list[Character], character: Character) -> None:
    """For one who was passed over because of a roll that Edge has since changed."""
    combat, order = running(game), fighters(characters)
    _mark(character, acted=False)
    if combat.acting is None or not any(one.seat and one.seat.acted and not one.seat.passed for one in order):
        _hand_over(game, combat, order)


def carry_on(game: Game, characters: list[Character]) -> None:
    """After characters have vanished outside the game: finds whose turn it is, and rolls nothing."""
    combat, order = running(game), fighters(characters)
    if not order:
        end(game, characters)
    elif all(character.id != combat.acting for character in order):
        _hand_over(game, combat, order)


def end(game: Game, characters: list[Character]) -> None:
    running(game)
    game.table.combat, game.table.round = None, 1
    game.emit("combat-ends")
    for character in characters:
        character.seat = None
        if not (game.system.end_combat and character.body.initiative_loss):
            continue
        if offer := character.fate:
            game.system.end_combat(before := offer.before.clone(), game.scene(character))
            character.offers = [offer.model_copy(update={"before": before})]
        else:
            with game.changing(character) as scene:
                game.system.end_combat(character.body, scene)


def _hand_over(game: Game, combat: Combat, order: list[Character]) -> bool:
    """Gives the turn to the first who has not had it and can act. False if the round has nobody left."""
    for character in order:
        if not character.seat or character.seat.acted:
            continue
        if character.can_act:
            if combat.acting != character.id:
                combat.acting, combat.turn = character.id, game.entry
            return True
        character.seat.acted = character.seat.passed = True
        if not character.body.is_dead:
            game.emit("passed-over", character)
    combat.acting, combat.turn = None, game.entry
    return False


def _mark(character: Character, *, acted: bool) -> None:
    if character.seat:
        character.seat.acted, character.seat.passed = acted, False
