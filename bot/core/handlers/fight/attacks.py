"""/attack."""

import zlib
from collections.abc import Iterator

from bot.core.choices.rollable import is_specialized
from bot.core.dispatch import handles
from bot.core.handlers.fight.fighters import acting_or_own
from bot.core.handlers.fight.turn_flow import note_action
from bot.core.handlers.sheets.changes import named_weapon
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.parsing.fields.gear import specializes
from bot.parsing.fields.stats import skill_called
from bot.requests import play
from bot.rules.combat import attacks
from bot.rules.combat.order import acting_now
from bot.rules.combat.strike import Strike
from bot.rules.combat.volley import Shot, Volley
from bot.rules.dice.rolls import size
from bot.rules.events import Event
from bot.rules.limits import MAX_GROUP
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character

_SHOT_OPTIONS = {"range", "defense", "modifier", "edge", "location", "difficulty"}


def shot_of(session: Session, attacker: Character, weapon_name: str | None, **options: object) -> Shot:
    held = attacks.weapons_of(session.referee, attacker)
    usual = attacks.usual_weapon(session.referee, attacker) if weapon_name is None else None
    weapon = usual or named_weapon(attacker, held, weapon_name or "")
    # The sheet may have the weapon's skill under another of its names.
    if weapon.skill and (skill := skill_called(session.table.system, attacker.body.sheet, weapon.skill)):
        weapon = weapon if skill.name == weapon.skill else weapon.model_copy(update={"skill": skill.name})
    if master := session.roster.get(attacker.master):
        skills = (
            one for one in master.body.sheet.skills if one.specialization and specializes(one.specialization, weapon)
        )
        options["master_specialized"] = [one.name for one in skills]
    return Shot.model_validate(
        {
            "attacker": attacker.id,
            "weapon": weapon,
            "specialized": is_specialized(attacker.body.sheet, weapon),
            **options,
        }
    )


def _order(session: Session, request: play.Attack, named: Named) -> tuple[Volley, Strike]:
    """Checks the whole attack before any die is rolled. Returns the volley and the plan of its first shot."""
    group, targets = named.others["attacker"], named.targets
    for character in (*group, *targets):
        character.require_admitted()
    aimed_at = {target.id for target in targets}
    able = [one for one in group if one.can_act and one.body.can_attack and one.id not in aimed_at] or group[:1]
    if len(able) > MAX_GROUP:
        raise Refusal("too-many-attackers", limit=MAX_GROUP)
    options = {name: getattr(request, name) for name in _SHOT_OPTIONS}
    shots = [shot_of(session, attacker, request.weapon, **options) for attacker in able]
    strikes = [attacks.plan(session.referee, attacker, shot) for attacker, shot in zip(able, shots, strict=True)]
    if able[0].id in aimed_at and not (shots[0].weapon.area and len(targets) > 1):
        raise Refusal("attacks-self", name=able[0].name)
    for target in targets if len(group) == 1 else targets[:1] * all(not one.can_act for one in targets):
        target.require_settled()
    if request.faces is not None and len(able) > 1:
        raise Refusal("faces-need-one-roller")
    session.take_faces(request.faces, strikes[0].own_rolls)
    return Volley(shots=tuple(shots), targets=tuple(one.id for one in targets), dealt=len(group) > 1), strikes[0]


@handles(play.Attack)
def attack(session: Session, request: play.Attack) -> View | Result:
    targets = session.living(request.target)
    return attack_or_ask(session, request, Named(targets, {"attacker": acting_or_own(session, request.attacker)}))


def attack_or_ask(session: Session, request: play.Attack, named: Named) -> View | Result:
    if session.gm:
        return fire(session, request, named)
    volley, strike = _order(session, request, named)
    if _is_routine(session, volley, named.targets):
        return fire(session, request, named)
    if hand := session.referee.hand:
        for dice in [1] * strike.own_rolls if strike.difficulty else [size(strike.terms)]:
            hand.take([6] * dice)
    if not volley.dealt:
        request = request.model_copy(update={"weapon": strike.weapon.name})
    named = Named(named.targets, named.others, marks=dict(_marks(session, named)))
    return ask_the_gm(session, request, named, list(_summary(request, volley)))


def _is_routine(session: Session, volley: Volley, targets: list[Character]) -> bool:
    """Whether a player's attack applies at once: on their own turn, at one foe or with an area weapon (T8)."""
    shot, acting = volley.shots[0], acting_now(session.roster.fighters(), session.table.combat)
    if volley.dealt or not (attacker := next((one for one in acting if one.id == shot.attacker), None)):
        return False
    on_foes = all(one.npc and one.seat and one.side != attacker.side for one in targets)
    return on_foes and (len(targets) == 1 or shot.weapon.area)


def _summary(request: play.Attack, volley: Volley) -> Iterator[Event]:
    for shot in volley.shots:
        yield Event("request-attack", shot.attacker, {"weapon": attacks.weapon_label(shot.weapon)})
    for name in ("range", "defense", "location"):
        if value := getattr(request, name):
            yield Event(f"request-{name}", values={name: value})
    modifier = f"{request.modifier:+}" if request.modifier else None
    texts = {
        "modifier": modifier,
        "difficulty": request.difficulty,
        "faces": request.faces,
        "edge": request.edge or None,
    }
    yield from (
        Event(f"request-{name}", values={"text": str(text)}) for name, text in texts.items() if text is not None
    )


def _marks(session: Session, named: Named) -> Iterator[tuple[str, int]]:
    yield "turn", session.table.combat.turn if session.table.combat else 0
    for character in (*named.targets, *named.others["attacker"]):
        yield str(character.id), zlib.crc32(str(character.status()).encode())


@confirmed(play.Attack)
def fire(session: Session, request: play.Attack, named: Named) -> View:
    referee, (volley, first) = session.referee, _order(session, request, named)
    for key, mark in _marks(session, named) if named.marks else ():
        if named.marks.get(key, mark) != mark:
            who = None if key == "turn" else session.roster.get(int(key))
            referee.emit(
                "turn-changed" if not who else "target-changed" if who in named.targets else "attacker-changed", who
            )
    if not request.secret:
        _count_attack(session, named.others["attacker"])
    attacks.attack(referee, volley, first=first)
    view = report(session)
    view.portrait = None if volley.dealt else named.others["attacker"][0].portrait
    return view


def _count_attack(session: Session, attackers: list[Character]) -> None:
    """Counts the attack in this turn, and announces it if it is not the attacker's first (T8)."""
    if (combat := session.table.combat) is None:
        return
    for attacker in (one for one in attackers if one.seat):
        note_action(session, attacker, ends_turn=True)
        deeds = attacker.deeds_in(combat.turn)
        deeds.attacks += 1
        if deeds.attacks > 1 and attacker is attackers[0]:
            session.referee.emit("second-attack" if deeds.attacks == 2 else "further-attack", attacker)
