"""Attacks by one or several, on one or several, and the defences that wait for their players (T8, T9)."""

from collections.abc import Sequence
from dataclasses import replace

from bot.rules.combat.strike import Strike
from bot.rules.combat.volley import Shot, Volley
from bot.rules.dice.rolls import NAMED, Roll, size
from bot.rules.refusal import Refusal
from bot.rules.resolution.offers import Offer, WaitingRoll
from bot.rules.resolution.referee import Part, Referee
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Weapon

MAX_WAITING = 20


def usual_weapon(referee: Referee, character: Character) -> Weapon | None:
    """The weapon last used, else the first on the sheet, else bare hands."""
    sheet, unarmed = character.body.sheet, referee.system.unarmed
    last = sheet.weapon(character.weapon) if character.weapon else None
    if last or not sheet.weapons:
        return last or unarmed
    return unarmed if unarmed and character.weapon == unarmed.name else sheet.weapons[0]


def weapons_of(referee: Referee, character: Character) -> list[Weapon]:
    """The character's own weapons, then bare hands unless one of them already has that name."""
    sheet, unarmed = character.body.sheet, referee.system.unarmed
    return [*sheet.weapons, *([unarmed] if unarmed and not sheet.weapon(unarmed.name) else [])]


def weapon_label(weapon: Weapon) -> str:
    """The key of the weapon's class, for the locales to translate, or else its own name after `NAMED`."""
    return weapon.name if weapon.name == weapon.model else NAMED + weapon.name


def plan(referee: Referee, attacker: Character, shot: Shot) -> Strike:
    """Works out an attack's pool and damage without rolling. It refuses an attack that cannot be made."""
    attacker.require_settled(even_dead=True)
    if not attacker.can_act:
        raise Refusal("cannot-act", name=attacker.name, state=attacker.body.state)
    if not attacker.body.can_attack or not referee.system.plan_attack:
        raise Refusal("too-hurt-to-attack", name=attacker.name)
    try:
        strike = referee.system.plan_attack(attacker.body, shot, referee.table.settings)
        if attacker.master and (master := referee.company.get(attacker.master)) and master.can_act:
            strike = referee.system.guided_attack(attacker.body, master.body, shot, referee.table.settings) or strike
        if shot.edge and not (attacker.body.luck and size(strike.terms)):
            raise Refusal("edge-needs-dice" if attacker.body.luck else "no-luck")
    except Refusal as refusal:
        refusal.values.setdefault("name", attacker.name)
        raise
    return strike


def attack(
    referee: Referee, volley: Volley, resolution: int | None = None, *, waits: bool = True, first: Strike | None = None
) -> None:
    """Plays the volley's shots in order, and stops at one whose defence is left to its player.

    `defend` then plays the rest. `first` is the first shot's plan, if the caller has already made it.
    """
    resolution = resolution or referee.entry
    targets = [referee.company.get(id_) for id_ in volley.targets]
    for number in range(volley.done, len(volley.shots)):
        shot, start = volley.shots[number], number % len(targets)
        if (attacker := referee.company.get(shot.attacker)) is None:
            continue
        referee.reveal(attacker)
        aimed_at = [one for one in (*targets[start:], *targets[:start]) if one and (one.can_act or not volley.dealt)]
        try:
            strike = (first if first and not number else plan(referee, attacker, shot)) if aimed_at else None
        except Refusal:
            # It was checked when the attack was ordered, but the attacker has changed while a defence waited.
            strike = None
        if strike is None:
            referee.emit("cannot-fire" if aimed_at else "holds-fire", attacker)
            continue
        rest = volley.model_copy(update={"done": number + 1}) if number + 1 < len(volley.shots) else None
        part = Part(resolution, strike, number, wait=_wait(referee, attacker, rest))
        _fire(referee, attacker, strike, part, aimed_at[:1] if volley.dealt else aimed_at, waits=waits)
        if (offer := aimed_at[0].offer(resolution, number)) and offer.wait:
            return


def _wait(referee: Referee, attacker: Character | None, rest: Volley | None = None) -> WaitingRoll:
    was = f"{attacker.body.state} {attacker.body.penalty}" if attacker else ""
    return WaitingRoll(turn=referee.table.combat.turn if referee.table.combat else 0, attacker_was=was, rest=rest)


def _fire(
    referee: Referee, attacker: Character, strike: Strike, part: Part, targets: list[Character], *, waits: bool
) -> None:
    with referee.changing(attacker) as context:
        attacker.weapon = strike.weapon.name
        attacker.body.stir()
        context.emit("attacks", weapon=weapon_label(strike.weapon))
        referee.system.begin_attack(attacker.body, strike, context)
    referee.leave_patients(attacker)
    if strike.edge:
        referee.spend_before(attacker, strike.terms)
    if len(targets) > 1:
        part = replace(part, party=tuple(target.id for target in targets))
    shared: Sequence[Roll] = ()
    for target in targets:
        if len(target.waiting) >= MAX_WAITING:
            raise Refusal("too-many-defenses", name=target.name, limit=MAX_WAITING)
        referee.reveal(target)
        theirs = replace(part, rolls=shared, told=len(shared)) if shared else part
        shared = referee.resolve(target, theirs, lucky=bool(attacker.body.luck or target.body.luck), waits=waits)


def defend(referee: Referee, target: Character, offer: Offer, *, edge: bool = False, rest_waits: bool = True) -> None:
    """Settles an attack that waited, on the target as they are now, then those that were to follow it."""
    assert offer.wait and isinstance(offer.step, Strike)
    target.require_settled(even_dead=True)
    strike, attacker = offer.step, referee.company.get(offer.step.attacker)
    target.offers = [one for one in target.offers if one is not offer]
    if target.body.is_dead:
        referee.emit("attack-lapses", target)
    else:
        _tell_changes(referee, target, attacker, offer)
        if edge and referee.system.owed_pool:
            referee.spend_before(target, referee.system.owed_pool(target.body, strike, referee.table.settings))
        part = replace(Part.of(offer), step=strike.model_copy(update={"defense_edge": edge}))
        referee.resolve(target, part, lucky=bool(target.body.luck or (attacker and attacker.body.luck)), waits=False)
    if offer.wait.rest:
        attack(referee, offer.wait.rest, offer.id, waits=rest_waits)


def _tell_changes(referee: Referee, target: Character, attacker: Character | None, offer: Offer) -> None:
    assert offer.wait
    now, body = _wait(referee, attacker), target.body
    if offer.before.with_points_of(body) != body:
        referee.emit("target-changed", target)
    if now.attacker_was != offer.wait.attacker_was:
        referee.emit("attacker-changed" if attacker else "attacker-gone", attacker)
    if now.turn != offer.wait.turn:
        referee.emit("turn-changed")


def roll_what_waits(referee: Referee, characters: list[Character]) -> bool:
    """Rolls the defences still left to players, as a turn or a round ends (T8).

    Returns False if one of them has left a death pending. Adds to `characters` whoever the attacks reached.
    """
    pending = {character.id for character in characters if character.fate}
    concerned = {character.id: character for character in characters}
    while due := [(offer, one) for one in concerned.values() if not one.fate for offer in one.waiting]:
        offer, target = min(due, key=lambda found: (found[0].id, found[0].part))
        following = offer.wait.rest.targets if offer.wait and offer.wait.rest else ()
        concerned |= {id_: one for id_ in following if (one := referee.company.get(id_))}
        defend(referee, target, offer, rest_waits=False)
    # The attacks that followed may have hit characters who were not loaded for this turn.
    characters[:] = concerned.values()
    return all(character.id in pending for character in characters if character.fate)
