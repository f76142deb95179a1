"""Initiative: who is in the fight, and whose turn it is."""

from collections.abc import Sequence

from bot.rules.combat.attacks import roll_what_waits
from bot.rules.combat.order import Turn, current_turn, rank_of, ready, turns
from bot.rules.combat.order import fighters as fighters
from bot.rules.limits import MAX_CHARACTERS
from bot.rules.refusal import Refusal
from bot.rules.resolution.referee import Referee
from bot.rules.sheets.character import Character, Seat
from bot.rules.table import Combat
from bot.rules.time import clock


def running(referee: Referee) -> Combat:
    if not referee.table.combat:
        raise Refusal("no-combat")
    return referee.table.combat


def join(
    referee: Referee,
    characters: list[Character],
    joining: list[Character],
    score: int | None = None,
    *,
    together: Sequence[Turn] = (),
) -> None:
    """Seats them, starting combat if need be. One whose place in this round has gone by waits for the next.

    Those of `joining` who are `together` roll once, for the first of them, and have one turn.
    """
    table = referee.table
    if not table.combat:
        table.combat, table.round = Combat(began=referee.entry), 1
        referee.emit("combat-starts")
    combat, newcomers = table.combat, {character.id for character in joining if not character.seat}
    groups = {member.id: group for group in together for member in group}
    for turn in {(group := groups.get(one.id, [one]))[0].id: group for one in joining}.values():
        _seat(referee, combat, turn, score, characters)
    order, gone_by = turns(characters, combat), combat.acting is not None
    for turn in order:
        gone_by = gone_by and all(one.id != combat.acting for one in turn)
        for character in turn:
            if combat.opening:
                _mark(character, acted=False)
            elif character.id in newcomers and (gone_by or character.id in combat.spent):
                _mark(character, acted=True)
    if combat.opening or combat.acting is None:
        _hand_over(referee, combat, order)


def _seat(referee: Referee, combat: Combat, turn: Turn, score: int | None, characters: list[Character]) -> None:
    for character in turn:
        character.require_alive()
        if character.seat and score is None:
            raise Refusal("already-fighting", name=character.name)
    if score is None:
        score = referee.context(turn[0]).roll_dice("initiative", referee.system.initiative(turn[0].body))
    # A new score keeps a turn's place among ties, unless it takes only some of a group.
    if [one.id for one in turn] in [[one.id for one in seated] for seated in turns(characters)]:
        rank = rank_of(turn[0])
    else:
        rank = combat.joined = combat.joined + 1
    for character in turn:
        character.seat = (character.seat or Seat(score=0, rank=0)).model_copy(update={"score": score, "rank": rank})
        character.reserved = False
        combat.entered = [*(id_ for id_ in combat.entered[-MAX_CHARACTERS:] if id_ != character.id), character.id]
        referee.emit("joins", character, score=score)


def next_turn(referee: Referee, characters: list[Character]) -> None:
    combat = running(referee)
    settled = roll_what_waits(referee, characters)
    combat.opening = False
    for character in current_turn(characters, combat):
        _mark(character, acted=True)
    # If a death has just come to hang on a defence, the round's end waits for it.
    if not _hand_over(referee, combat, turns(characters, combat)) and settled:
        end_round(referee, characters)


def delay(referee: Referee, characters: list[Character], character: Character) -> None:
    """T7: their turn comes after the next one that can be played, this round only."""
    combat = running(referee)
    if not character.seat:
        raise Refusal("not-fighting", name=character.name)
    if character.seat.acted:
        raise Refusal("already-acted", name=character.name)
    order = turns(characters, combat)
    place = next(index for index, turn in enumerate(order) if rank_of(turn[0]) == rank_of(character))
    following = next((turn for turn in order[place + 1 :] if ready(turn)), None)
    if following is None or len(combat.delays) >= MAX_CHARACTERS:
        raise Refusal("nobody-to-wait-for", name=character.name)
    combat.delays.append((rank_of(character), rank_of(following[0])))
    for member in ready(order[place]):
        referee.emit("delays", member)
    if any(member.id == combat.acting for member in order[place]):
        combat.opening = False
        _hand_over(referee, combat, turns(characters, combat))


def end_round(referee: Referee, characters: list[Character]) -> None:
    if not roll_what_waits(referee, characters):
        referee.emit("round-waits")
        return
    clock.end_round(referee, characters)
    if combat := referee.table.combat:
        for character in characters:
            _mark(character, acted=False)
        combat.acting, combat.opening, combat.spent, combat.delays = None, False, [], []
        _hand_over(referee, combat, turns(characters))


def leave(referee: Referee, characters: list[Character], leaving: list[Character]) -> None:
    """Leaving on one's turn passes it on, unless some of one's group stay; combat ends with its last fighter."""
    combat = running(referee)
    rank = next((rank_of(one) for one in leaving if one.id == combat.acting), None)
    for character in leaving:
        if character.seat and character.seat.acted and character.id not in combat.spent:
            combat.spent = [*combat.spent[1 - MAX_CHARACTERS :], character.id]
        character.seat = None
        referee.emit("leaves", character)
    if stayed := ready([one for one in characters if one.seat and rank_of(one) == rank]):
        combat.acting = stayed[0].id
    elif rank is not None:
        roll_what_waits(referee, characters)
        # If a death is pending the round cannot end, and waits for the next /round next.
        if not _hand_over(referee, combat, turns(characters, combat)) and not any(one.fate for one in characters):
            end_round(referee, characters)
    if not fighters(characters):
        end(referee, characters)


def leave_group(combat: Combat, characters: list[Character], character: Character) -> None:
    """Gives them a turn of their own, just after their group's."""
    mates = [one for one in characters if one is not character and rank_of(one) == rank_of(character)]
    if mates and character.seat:
        combat.joined += 1
        character.seat.rank = combat.joined
        if combat.acting == character.id:
            combat.acting = mates[0].id


def give_back_turn(referee: Referee, characters: list[Character], character: Character) -> None:
    """Lets someone act after all, when Edge has undone the roll that made them miss their turn."""
    combat, order = running(referee), fighters(characters)
    _mark(character, acted=False)
    if combat.acting is None or not any(one.seat and one.seat.acted and not one.seat.passed for one in order):
        _hand_over(referee, combat, turns(characters, combat))


def carry_on(referee: Referee, characters: list[Character]) -> None:
    """Finds whose turn it is after an erasure has removed fighters. It rolls nothing."""
    combat = running(referee)
    if not fighters(characters):
        _close(referee, characters)
    elif not current_turn(characters, combat):
        _hand_over(referee, combat, turns(characters, combat))


def end(referee: Referee, characters: list[Character]) -> None:
    running(referee)
    roll_what_waits(referee, characters)
    _close(referee, characters)


def _close(referee: Referee, characters: list[Character]) -> None:
    referee.table.combat, referee.table.round = None, 1
    referee.emit("combat-ends")
    for character in characters:
        character.seat = character.stance = None
        if not (referee.system.end_combat and character.body.initiative_loss):
            continue
        if offer := character.fate:
            referee.system.end_combat(before := offer.before.clone(), referee.context(character))
            character.offers = [offer.model_copy(update={"before": before}), *character.waiting]
        else:
            with referee.changing(character) as context:
                referee.system.end_combat(character.body, context)


def _hand_over(referee: Referee, combat: Combat, order: list[Turn]) -> bool:
    """Gives the turn to the first who has not had it and can act. False if the round has nobody left."""
    for turn in order:
        if able := ready(turn):
            if all(member.id != combat.acting for member in turn):
                combat.acting, combat.turn = able[0].id, referee.entry
            return True
        for character in turn:
            if character.seat and not character.seat.acted:
                character.seat.acted = character.seat.passed = True
                if not character.body.is_dead:
                    referee.emit("passed-over", character)
    combat.acting, combat.turn = None, referee.entry
    return False


def _mark(character: Character, *, acted: bool) -> None:
    if character.seat:
        character.seat.acted, character.seat.passed = acted, False
