"""Initiative: who is in the fight, and whose turn it is."""

from collections.abc import Sequence

from bot.rules.combat.attacks import roll_what_waits
from bot.rules.combat.effects import begin_turn, drop_cover
from bot.rules.combat.order import Turn, acting_now, current_turn, fighters, rank_of, ready, turns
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
    """Gives the joining characters a place in the order, starting combat if need be.

    One whose place in this round has gone by waits for the next. Each group in `together` rolls once and has one turn.
    """
    table = referee.table
    if not table.combat:
        table.combat, table.round, table.conditions = Combat(), 1, None
        referee.emit("combat-starts")
    combat, newcomers = table.combat, {character.id for character in joining if not character.seat}
    combat.opening = combat.opening and not any(_has_acted(one, combat) for one in characters)
    groups = {member.id: group for group in together for member in group}
    for turn in {(group := groups.get(one.id, [one]))[0].id: group for one in joining}.values():
        _seat(referee, combat, turn, score, characters)
    if combat.opening:
        _choose_lead(referee, combat, characters)
    order, gone_by = turns(characters, combat), combat.acting is not None
    for turn in order:
        gone_by = gone_by and not _is_current(combat, turn)
        for character in turn:
            if combat.opening:
                _mark(character, acted=False)
            elif character.id in newcomers and (gone_by or character.id in combat.spent):
                _mark(character, acted=True)
    if combat.opening or combat.acting is None:
        _hand_over(referee, combat, order)


def _has_acted(character: Character, combat: Combat) -> bool:
    seat, deeds = character.seat, character.deeds
    return bool(seat and ((seat.acted and not seat.passed) or (deeds and deeds.turn == combat.turn)))


def _choose_lead(referee: Referee, combat: Combat, characters: list[Character]) -> None:
    """In a fight by sides, the side with the best score goes first, and on a tie the party (T14)."""
    seated = [one for one in characters if one.seat]
    standing = [one for one in seated if not one.body.is_dead] or seated
    best = max(standing, key=lambda one: (one.initiative or 0, one.side == "party"), default=None)
    combat.leads = best.side if best and referee.table.settings.turn_order == "sides" else None
    if (combat.leads is None) != (combat.phase is None):
        combat.acting, combat.phase, combat.delays = None, None, []


def follow_turn_order(referee: Referee, characters: list[Character]) -> None:
    """If the table's `turn_order` has changed, whoever acts keeps their turn, and the rest follow the new order."""
    combat = running(referee)
    if (combat.leads is not None) == (referee.table.settings.turn_order == "sides"):
        return
    acting = acting_now(characters, combat)
    _choose_lead(referee, combat, characters)
    if acting:
        combat.acting, combat.phase = acting[0].id, acting[0].side if combat.leads else None
        _begin(referee, current_turn(characters, combat))
    else:
        _hand_over(referee, combat, turns(characters, combat))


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


def end_turn(referee: Referee, characters: list[Character], ending: list[Character]) -> None:
    """Ends the turn of these fighters. It passes on once nobody is left to act in it."""
    for character in ending:
        referee.emit("turn-ends", character)
        _mark(character, acted=True)
    if not acting_now(characters, running(referee)):
        next_turn(referee, characters)


def pass_over_the_fallen(referee: Referee, characters: list[Character]) -> None:
    """Passes the turn on if nobody in it can act and no death is pending. It never ends the round."""
    combat = running(referee)
    turn = current_turn(characters, combat)
    if combat.acting is not None and not ready(turn) and not any(one.fate for one in turn):
        _hand_over(referee, combat, turns(characters, combat))


def _require_turn_to_come(combat: Combat, character: Character) -> None:
    if not character.seat:
        raise Refusal("not-fighting", name=character.name)
    if combat.leads:
        raise Refusal("no-order-by-sides")
    if character.seat.acted:
        raise Refusal("already-acted", name=character.name)


def interrupt(referee: Referee, characters: list[Character], character: Character) -> None:
    """Moves the character's turn to just after the current one, for this round only."""
    combat = running(referee)
    _require_turn_to_come(combat, character)
    order = [turn for turn in turns(characters, combat) if ready(turn)]
    current = current_turn(characters, combat)
    if any(character in turn for turn in (current, *order[:2])) or not order or len(combat.delays) >= MAX_CHARACTERS:
        raise Refusal("acts-next-already", name=character.name)
    combat.delays.append((rank_of(character), rank_of((current or order[0])[0])))
    combat.opening = False
    referee.emit("interrupts", character)


def delay(referee: Referee, characters: list[Character], character: Character) -> None:
    """Moves the character's turn behind the next one that can be played, for this round only (T7)."""
    combat = running(referee)
    _require_turn_to_come(combat, character)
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
        for seat in (character.seat for character in characters if character.seat):
            seat.acted = seat.passed = seat.began = False
        combat.acting, combat.phase, combat.opening, combat.spent, combat.delays = None, None, False, [], []
        _hand_over(referee, combat, turns(characters, combat))


def leave(referee: Referee, characters: list[Character], leaving: list[Character]) -> None:
    """Leaving on one's turn passes it on, unless some of one's group stay; combat ends with its last fighter."""
    combat = running(referee)
    turn = current_turn([*(one for one in characters if one not in leaving), *leaving], combat)
    for character in leaving:
        if character.seat and character.seat.acted and character.id not in combat.spent:
            combat.spent = [*combat.spent[1 - MAX_CHARACTERS :], character.id]
        _unseat(character)
        referee.emit("leaves", character)
    theirs = any(one in leaving for one in turn)
    if stayed := ready(turn):
        combat.acting = stayed[0].id if any(one.id == combat.acting for one in leaving) else combat.acting
    elif theirs:
        roll_what_waits(referee, characters)
        # If a death is pending the round cannot end, and waits for the next /round next.
        if not _hand_over(referee, combat, turns(characters, combat)) and not any(one.fate for one in characters):
            end_round(referee, characters)
    if not fighters(characters):
        end(referee, characters)


def _unseat(character: Character) -> None:
    character.seat = character.deeds = None
    # An NPC stays an ally from one fight to the next.
    character.camp = character.camp if character.npc else None
    drop_cover(character)


def leave_group(combat: Combat, characters: list[Character], character: Character) -> None:
    """Takes the character out of their group's turn, and gives them their own just after it."""
    mates = [one for one in characters if one is not character and rank_of(one) == rank_of(character)]
    if mates and character.seat:
        combat.joined += 1
        character.seat.rank = combat.joined
        if combat.acting == character.id and not combat.phase:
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
        _unseat(character)
        character.stance = None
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
            if not _is_current(combat, turn):
                combat.acting, combat.turn = able[0].id, referee.entry
                combat.phase = able[0].side if combat.leads else None
                _begin(referee, turn)
            return True
        _begin(referee, turn)
        for character in turn:
            if character.seat and not character.seat.acted:
                character.seat.acted = character.seat.passed = True
                if not character.body.is_dead:
                    referee.emit("passed-over", character)
    combat.acting, combat.phase, combat.turn = None, None, referee.entry
    return False


def _is_current(combat: Combat, turn: Turn) -> bool:
    return turn[0].side == combat.phase if combat.leads else any(one.id == combat.acting for one in turn)


def _begin(referee: Referee, turn: Turn) -> None:
    for character in turn:
        if character.seat and not (character.seat.acted or character.seat.began or character.body.is_dead):
            character.seat.began = True
            begin_turn(referee, character)


def _mark(character: Character, *, acted: bool) -> None:
    if character.seat:
        character.seat.acted, character.seat.passed = acted, False
