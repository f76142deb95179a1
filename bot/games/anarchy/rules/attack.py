"""Attack, defence, armour and element (A47 to A51, and A61)."""

from typing import get_args

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.arsenal import SHOCKS
from bot.games.anarchy.rules.elements import Exposure, expose, shock_machine
from bot.games.anarchy.rules.monitors import is_immune, lose_armor, shrugs_off, take
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.sheet import half_up
from bot.games.anarchy.rules.words import Monitor
from bot.rules.combat.strike import Strike
from bot.rules.combat.volley import Shot
from bot.rules.dice.expressions import Expression
from bot.rules.dice.rolls import PoolRoll, Term, Terms, nonzero, size, total
from bot.rules.events import Event, Value
from bot.rules.limits import MAX_DAMAGE
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context, RollWaits
from bot.rules.sheets.gear import Range, Weapon

MAGIC = ("sorcery", "conjuring", "astral_combat")
PILOTING = "vehicle_weapons"


def reach(weapon: Weapon) -> dict[Range, int]:
    """The modifier at each range within reach, the best first."""
    ranges = zip(get_args(Range), weapon.ranges, strict=True)
    return dict(sorted(((name, dice) for name, dice in ranges if dice is not None), key=lambda one: -one[1]))


def stances(runner: Runner, weapon: Weapon) -> dict[str, int]:
    ranges = reach(weapon)
    return {str(name): dice for name, dice in ranges.items()} if len(set(ranges.values())) > 1 else {}


def plan(attacker: Runner, shot: Shot, settings: Settings) -> Strike:
    skill = pools.skill(attacker, shot.weapon.skill or "firearms", specialized=shot.specialized)
    return _planned(attacker, shot, skill, pools.action_penalties(attacker), settings)


def piloted(machine: Runner, master: Runner, shot: Shot, settings: Settings) -> Strike | None:
    """A machine's attack with its master's Vehicle Weapons test, if that has more dice than the autopilot (T21).

    What hinders either of them counts, but only once if it hinders both, as fog does.
    """
    trained = master.sheet.skill(PILOTING)
    if not (machine.sheet.is_machine and trained and trained.rating) or master.sheet.is_machine:
        return None
    skill = pools.skill(master, PILOTING, specialized=PILOTING in shot.master_specialized)
    theirs = nonzero(*pools.action_penalties(master))
    its = (term for term in pools.action_penalties(machine) if term.label not in dict(theirs))
    strike = _planned(machine, shot, skill, (*theirs, *its), settings)
    return strike if size(strike.terms) > size(plan(machine, shot, settings).terms) else None


def _planned(attacker: Runner, shot: Shot, skill: Terms, penalties: Terms, settings: Settings) -> Strike:
    weapon, ranges = shot.weapon, reach(shot.weapon)
    distance = shot.range or next(iter(ranges))
    if distance not in ranges:
        raise Refusal("out-of-reach", range=distance, choices=[("range", name) for name in ranges])
    modifiers = (Term("weapon", weapon.modifier), Term(distance, ranges[distance]), Term("modifier", shot.modifier))
    strength = half_up(getattr(attacker.sheet, weapon.half)) if weapon.half else 0
    return Strike(
        attacker=shot.attacker,
        weapon=weapon,
        terms=pools.modified(skill, settings, *modifiers, pools.boost(attacker), *penalties),
        damage=Expression(weapon.damage.dice, weapon.damage.bonus + strength),
        edge=shot.edge,
        defense=shot.defense or weapon.defense,
    )


def begin(attacker: Runner, blow: Strike, context: Context[Settings]) -> None:
    """Attacking uses up a boost, and closing in to fight leaves cover (A56, T13)."""
    attacker.boosted = False
    if attacker.sheet.is_machine and PILOTING in dict(blow.terms):
        context.emit("piloted")
    if attacker.cover and pools.is_close_combat(blow):
        attacker.cover = False
        context.emit("breaks-cover")


def avoids_armor(target: Runner, weapon: Weapon) -> bool:
    """Whether armour can stop only the weapon's own damage, and never the net hits (A50, A61)."""
    return weapon.avoids_armor or (weapon.model in SHOCKS and not target.sheet.insulated)


def shorts_out(target: Runner, blow: Strike, net: int) -> bool:
    """Whether a blow that lands with these net hits makes a machine resist the 1s of its defence (A61)."""
    return target.sheet.is_machine and (blow.weapon.model in SHOCKS or (blow.element == "electricity" and net > 0))


def reductions(runner: Runner, weapon: Weapon) -> Terms:
    """What comes off an attack's damage after the armour (A57, A58)."""
    sheet = runner.sheet
    immunity = 0 if weapon.skill in MAGIC else sheet.immunity
    return nonzero(Term("reduction", -sheet.damage_reduction), Term("immunity", -immunity))


def monitor_of(weapon: Weapon) -> Monitor:
    return "physical" if weapon.kind == "physical" else "stun"


def defends(runner: Runner, blow: Strike) -> bool:
    """Whether the target gets a defence roll (A48)."""
    return blow.defense != "none" and runner.can_act


def strike(runner: Runner, blow: Strike, context: Context[Settings]) -> None:
    context.open = "hits"
    with context.led_by(blow.attacker or 0):
        hits = context.roll_pool("attack", blow.terms, edge=blow.edge).hits
        context.open = None
        base = max(0, context.roll_dice("damage", blow.damage) if blow.damage.dice else blow.damage.bonus)
    context.open = "hits"
    defense = _defend(runner, blow, context) if hits else None
    net = hits - (defense.hits if defense else 0) if hits else -1
    context.events.append(Event("misses" if net < 0 else "lands", context.who, other=blow.attacker or 0))
    if net < 0:
        return
    element = blow.element if net else None
    shorts = shorts_out(runner, blow, net)
    # Stun cannot wound a machine. The shock's own event tells what it does instead.
    if not (shorts and is_immune(runner, monitor_of(blow.weapon))):
        _wound(runner, blow, base, net, context)
    context.open = None
    if element and not (shorts and element == "electricity"):
        rounds = min(base, MAX_DAMAGE) if element == "acid" else None
        expose(runner, Exposure(element=element, power=min(net, MAX_DAMAGE), rounds=rounds), context)
    if shorts:
        shock_machine(runner, defense.faces.count(1) if defense else 0, context)


def _defend(runner: Runner, blow: Strike, context: Context[Settings]) -> PoolRoll | None:
    if not defends(runner, blow):
        context.emit("defenseless")
        return None
    pool = pools.defense_against(runner, blow, context.settings)
    if size(pool) and context.left_to_player("defense"):
        context.events.append(Event("defense-waits", context.who, other=blow.attacker or 0))
        raise RollWaits
    runner.defenses += 1
    context.lifelines.append(roll := context.roll_pool("defense", pool, edge=blow.defense_edge))
    return roll


def _wound(runner: Runner, blow: Strike, base: int, net: int, context: Context[Settings]) -> None:
    monitor = monitor_of(blow.weapon)
    if shrugs_off(runner, monitor, context):
        return
    most, soaked = base if avoids_armor(runner, blow.weapon) else base + net, 0
    if context.settings.attack_soak == "roll":
        context.lifelines.append(test := context.roll_pool("armor", pools.armor_pool(runner)))
        soaked = min(test.hits, most)
    boxes = base + net - soaked
    sums: dict[str, Value] = {"base": base, "net": net, "soaked": soaked, "amount": boxes, "monitor": monitor}
    context.events.append(Event("blow", blow.attacker or 0, sums))
    if context.settings.attack_soak == "absorb":
        boxes -= lose_armor(runner, most, context)
    if boxes and (less := reductions(runner, blow.weapon)):
        struck, boxes = boxes, max(0, boxes + total(less))
        context.emit("reduces", base=struck, **dict(less), amount=boxes, monitor=monitor)
    take(runner, monitor, boxes, context)
