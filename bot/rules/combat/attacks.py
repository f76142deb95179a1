"""Attacks by one or several, on one or several, and the defences that wait for their players: T8, T9."""

from collections.abc import Sequence
from dataclasses import replace

from bot.rules.combat.strike import Strike
from bot.rules.combat.volley import Shot, Volley
from bot.rules.dice.rolls import NAMED, Roll, size
from bot.rules.refusal import Refusal
from bot.rules.resolution.offers import Offer, Wait
from bot.rules.resolution.referee import Game, Part
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Weapon

MAX_WAITING = 20


def usual_weapon(game: Game, character: Character) -> Weapon | None:
    """The last one used, else the first, else bare hands."""
    sheet, unarmed = character.body.sheet, game.system.unarmed
    last = sheet.weapon(character.weapon) if character.weapon else None
    if last or not sheet.weapons:
        return last or unarmed
    return unarmed if unarmed and character.weapon == unarmed.name else sheet.weapons[0]


def weapon_label(weapon: Weapon) -> str:
    """As a `Term`'s: the key of a class, or else the user's own words."""
    return weapon.name if weapon.name == weapon.model else NAMED + weapon.name


def plan(game: Game, attacker: Character, shot: Shot) -> Strike:
    """Rolls nothing, and refuses whatever would stop the attack."""
    attacker.require_settled(even_dead=True)
    if not attacker.can_act:
        raise Refusal("cannot-act", name=attacker.name, state=attacker.body.state)
    if not attacker.body.can_attack or not game.system.plan_attack:
        raise Refusal("too-hurt-to-attack", name=attacker.name)
    try:
        strike = game.system.plan_attack(attacker.body, shot, game.table.settings)
        if shot.edge and not (attacker.body.luck and size(strike.terms)):
            raise Refusal("edge-needs-dice" if attacker.body.luck else "no-luck")
    except Refusal as refusal:
        refusal.values.setdefault("name", attacker.name)
        raise
    return strike


def attack(
    game: Game, volley: Volley, resolution: int | None = None, *, waits: bool = True, first: Strike | None = None
) -> None:
    """Stops at a defence that waits, if more attacks are to come: each is settled before the next.

    `first` is the first attack, if it has just been planned.
    """
    resolution = resolution or game.entry
    targets = [game.company.get(id_) for id_ in volley.targets]
    for number in range(volley.done, len(volley.shots)):
        shot, start = volley.shots[number], number % len(targets)
        if (attacker := game.company.get(shot.attacker)) is None:
            continue
        attacker.reveal()
        aimed_at = [one for one in (*targets[start:], *targets[:start]) if one and (one.can_act or not volley.dealt)]
        try:
            strike = (first if first and not number else plan(game, attacker, shot)) if aimed_at else None
        except Refusal:
            # It was checked when the attack was ordered, but the attacker has changed while a defence waited.
            strike = None
        if strike is None:
            game.emit("cannot-fire" if aimed_at else "holds-fire", attacker)
            continue
        rest = volley.model_copy(update={"done": number + 1}) if number + 1 < len(volley.shots) else None
        part = Part(resolution, strike, number, wait=_wait(game, attacker, rest))
        _fire(game, attacker, strike, part, aimed_at[:1] if volley.dealt else aimed_at, waits=waits)
        if (offer := aimed_at[0].offer(resolution, number)) and offer.wait:
            return


def _wait(game: Game, attacker: Character | None, rest: Volley | None = None) -> Wait:
    was = f"{attacker.body.state} {attacker.body.penalty}" if attacker else ""
    return Wait(turn=game.table.combat.turn if game.table.combat else 0, attacker_was=was, rest=rest)


def _fire(
    game: Game, attacker: Character, strike: Strike, part: Part, targets: list[Character], *, waits: bool
) -> None:
    with game.changing(attacker) as scene:
        attacker.weapon = strike.weapon.name
        attacker.body.stir()
        scene.emit("attacks", weapon=weapon_label(strike.weapon))
    game.leave_patients(attacker)
    if strike.edge:
        game.spend_before(attacker, strike.terms)
    if len(targets) > 1:
        part = replace(part, party=tuple(target.id for target in targets))
    shared: Sequence[Roll] = ()
    for target in targets:
        if len(target.waiting) >= MAX_WAITING:
            raise Refusal("too-many-defenses", name=target.name, limit=MAX_WAITING)
        target.reveal()
        theirs = replace(part, rolls=shared, told=len(shared)) if shared else part
        shared = game.resolve(target, theirs, lucky=bool(attacker.body.luck or target.body.luck), waits=waits)


def defend(game: Game, target: Character, offer: Offer, *, edge: bool = False, rest_waits: bool = True) -> None:
    """Settles an attack that waited, on the target as they are now, then those that were to follow it."""
    assert offer.wait and isinstance(offer.step, Strike)
    target.require_settled(even_dead=True)
    strike, attacker = offer.step, game.company.get(offer.step.attacker)
    target.offers = [one for one in target.offers if one is not offer]
    if target.body.is_dead:
        game.emit("attack-lapses", target)
    else:
        _tell_changes(game, target, attacker, offer)
        if edge and game.system.owed_pool:
            game.spend_before(target, game.system.owed_pool(target.body, strike, game.table.settings))
        part = replace(Part.of(offer), step=strike.model_copy(update={"defense_edge": edge}))
        game.resolve(target, part, lucky=bool(target.body.luck or (attacker and attacker.body.luck)), waits=False)
    if offer.wait.rest:
        attack(game, offer.wait.rest, offer.id, waits=rest_waits)


def _tell_changes(game: Game, target: Character, attacker: Character | None, offer: Offer) -> None:
    assert offer.wait
    now, body = _wait(game, attacker), target.body
    if offer.before.clone(**{body.POINTS[0]: body.luck}) != body:
        game.emit("target-changed", target)
    if now.attacker_was != offer.wait.attacker_was:
        game.emit("attacker-changed" if attacker else "attacker-gone", attacker)
    if now.turn != offer.wait.turn:
        game.emit("turn-changed")


def roll_what_waits(game: Game, characters: list[Character]) -> bool:
    """T8: at the end of a turn or a round. False if a death now hangs on one of those rolls."""
    pending = {character.id for character in characters if character.fate}
    concerned = {character.id: character for character in characters}
    while due := [(offer, one) for one in concerned.values() if not one.fate for offer in one.waiting]:
        offer, target = min(due, key=lambda found: (found[0].id, found[0].part))
        following = offer.wait.rest.targets if offer.wait and offer.wait.rest else ()
        concerned |= {id_: one for id_ in following if (one := game.company.get(id_))}
        defend(game, target, offer, rest_waits=False)
    # The attacks that followed may have reached characters whom time had no hold on until now.
    characters[:] = concerned.values()
    return all(character.id in pending for character in characters if character.fate)
