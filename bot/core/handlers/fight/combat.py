"""/combat and /round end: who is in the fight."""

from collections import Counter
from itertools import pairwise

from bot.core.arrivals import require_room
from bot.core.dispatch import handles
from bot.core.door import bring_in
from bot.core.handlers.fight.board import board
from bot.core.handlers.fight.turns import acting_on
from bot.core.handlers.sheets.line_ups import Recruit, Reserves
from bot.core.handlers.sheets.npcs import make_npcs
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.handlers.table.scenes import fetch
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.secrets.knowledge import ON_STAGE
from bot.core.secrets.namesakes import marked
from bot.core.secrets.screening import may_move_the_fight_here
from bot.core.secrets.witnesses import take_off_stage
from bot.core.session import Session
from bot.core.views import View
from bot.parsing.names import split_member
from bot.requests import table
from bot.requests.controls.fight import MoveFight
from bot.rules.combat import initiative
from bot.rules.combat.order import Turn, turns
from bot.rules.events import Event
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.rules.table import Side


def _controlled(session: Session, text: str | None) -> list[Character]:
    characters = [session.own(None)] if text is None else session.find_all(text)
    for character in characters:
        session.require_control(character)
    return characters


def _groups(characters: list[Character]) -> list[Turn]:
    groups: dict[tuple[str, Side], Turn] = {}
    for character in characters:
        if character.npc and (member := split_member(fold(character.name))):
            groups.setdefault((member[0], character.side), []).append(character)
    return list(groups.values())


def _take_side(session: Session, characters: list[Character], side: Side | None) -> None:
    """Moves fighters to a side. Each leaves their group (T11), and takes their companions along."""
    changing = [one for one in characters if side not in (None, one.side)]
    # A player's companion has a side only while it fights.
    followers = (one for one in session.roster.companions(one.id for one in changing) if one.seat or one.npc)
    changing += [one for one in followers if one not in changing and one.side != side]
    for character in changing:
        if (combat := session.table.combat) and character.seat:
            others = [one for one in session.roster.fighters() if one is character or one not in changing]
            initiative.leave_group(combat, others, character)
            session.referee.emit(f"joins-{side}", character)
        character.camp = None
        character.camp = None if character.side == side else side


def _join(
    session: Session,
    candidates: list[Character],
    score: int | None = None,
    *,
    groups: bool = False,
    hidden: bool | None = None,
) -> View:
    """Adds fighters. The dead and those already in are skipped, or refused with the reason if nobody else joins."""
    joining = [one for one in candidates if not one.body.is_dead and (score is not None or not one.seat)]
    joining = _with_companions(session, joining or candidates[:1])
    bring_in(session, joining)
    _show_or_hide(session, joining, hidden=hidden)
    # A group that gets a new score keeps its shared turn.
    together = _groups(joining) if groups else turns(joining)
    initiative.join(
        session.referee,
        session.roster.fighters() + [one for one in joining if not one.seat],
        joining,
        score,
        together=together,
    )
    if session.gm:
        combat = initiative.running(session.referee)
        combat.gm_entry = combat.gm_entry or session.referee.entry
    return report(session)


def _with_companions(session: Session, joining: list[Character]) -> list[Character]:
    """Adds the companions of those who join, on their side. A list in order of creation stays in that order."""
    followers = session.roster.companions(one.id for one in joining if not one.seat)
    everyone = [*joining, *(one for one in followers if not (one.seat or one.body.is_dead or one in joining))]
    for companion in (one for one in everyone if not one.seat):
        if master := session.roster.get(companion.master):
            companion.camp = companion.camp or master.camp
    in_order = all(first.id < second.id for first, second in pairwise(joining))
    return sorted(everyone, key=lambda one: one.id) if in_order else everyone


def join_master(session: Session, companion: Character, master: Character) -> None:
    """Brings a new companion into the fight that its master is already in."""
    _join(session, [companion], hidden=master.lurks or None)


def _show_or_hide(session: Session, fighters: list[Character], *, hidden: bool | None) -> None:
    """Reveals or hides the NPCs.

    If `hidden` is None, all are revealed but those who are hidden in the fight already.
    """
    for npc in (one for one in fighters if one.npc):
        if hidden:
            take_off_stage(npc)
            session.referee.emit("lurks", npc)
        elif hidden is False or not npc.lurks:
            session.referee.reveal(npc)


@handles(table.CombatStart)
def start(session: Session, request: table.CombatStart) -> View:
    if request.target is not None:
        return _join(session, session.find_all(request.target), groups=request.groups)
    # Extras left lying from an earlier fight stay out of it, as do those kept for later. Companions only follow.
    everyone = [
        one
        for one in session.roster.all()
        if one.present
        and not (one.reserved or one.master)
        and (one.role != "extra" or one.body.state in ("conscious", "stunned"))
    ]
    if not any(not one.body.is_dead and not one.seat for one in everyone):
        raise Refusal("combat-running" if session.table.combat else "nobody")
    return _join(session, everyone, groups=request.groups)


@handles(table.CombatAdd)
def add(session: Session, request: table.CombatAdd) -> View:
    reserves = Reserves(session)
    numbers = reserves.line_up(request.type)
    if options := [one for one in ("count", "name") if one in request.model_fields_set]:
        if len(numbers) > 1 or (numbers.total() > 1 and "count" in options):
            raise Refusal("option-for-one-type", option=options[0])
        numbers = Counter({name: number * request.count for name, number in numbers.items()})
    recruits = [reserves.recruit(name, number, new=bool(options)) for name, number in numbers.items()]
    require_room(session, sum(one.number for one in recruits if not one.person))
    party = [] if session.table.combat else session.roster.party()
    newcomers = list({npc.id: npc for one in recruits for npc in _enlist(session, one, request.name)}.values())
    _take_side(session, newcomers, request.side)
    return _join(session, [*party, *newcomers], groups=True, hidden=request.hidden)


def _enlist(session: Session, recruit: Recruit, name: str | None) -> list[Character]:
    kind, number, person = recruit
    if person:
        person.require_settled()
        fetch(session, person)
        return [person]
    if name is None:
        namesake = session.store.characters.by_key(session.row.id, fold(kind.name))
        name = marked(kind.name, session.table.language) if namesake and not namesake.npc else kind.name
    return make_npcs(session, name, kind.sheet, number, major=kind.major)


@handles(table.CombatJoin)
def join(session: Session, request: table.CombatJoin) -> View | Result:
    if request.side or request.hidden is not None:
        session.require_gm()
    named, current = Named(_controlled(session, request.character)), session.table.combat
    if request.hidden and (player := next((one for one in named.targets if not one.npc), None)):
        raise Refusal("hide-npcs-only", name=player.name)
    rescored = request.initiative is not None and any(one.seat for one in named.targets)
    # One who left comes back with a new initiative, and maybe a new sheet.
    returning = current and any(not one.seat and one.id in current.entered for one in named.targets)
    if (rescored or returning) and not session.gm and session.table.settings.sheet_lock:
        summary = [Event("request-return")] if returning else []
        if request.initiative is not None:
            summary.append(Event("request-initiative", values={"score": request.initiative}))
        return ask_the_gm(session, request, named, summary)
    return join_the_fight(session, request, named)


@confirmed(table.CombatJoin)
def join_the_fight(session: Session, request: table.CombatJoin, named: Named) -> View:
    if named.asker:
        initiative.running(session.referee)
    _take_side(session, named.targets, request.side)
    if request.initiative is None and all(one.seat for one in named.targets):
        if request.hidden is not None:
            fighting = [one for one in session.roster.with_companions(named.targets) if one.seat]
            _show_or_hide(session, fighting, hidden=request.hidden)
        if session.referee.events or session.referee.revealed:
            return report(session, [one for one in named.targets if one.id in session.referee.revealed])
    return _join(session, named.targets, request.initiative, hidden=request.hidden)


@handles(table.CombatLeave)
def leave(session: Session, request: table.CombatLeave) -> View:
    named = session.roster.with_companions(_controlled(session, request.character))
    initiative.running(session.referee)
    if not (leaving := [character for character in named if character.seat]):
        raise Refusal("not-fighting", name=named[0].name)
    initiative.leave(session.referee, session.roster.active(), leaving)
    return report(session)


@handles(table.CombatShow)
def show_board(session: Session, request: table.CombatShow) -> View | Result:
    """Moves the turn cards to this channel, unless that would give a fighter away: the answer is then private."""
    fighters = [one for one in session.roster.fighters() if ON_STAGE.knows(one)]
    if session.known(fighters) != fighters:
        raise Refusal("no-combat")
    initiative.running(session.referee)
    if session.gm and may_move_the_fight_here(session):
        reveal(session, fighters)
    # A stranger may watch, and moves nothing.
    return Result(board(session), "private") if session.stranger else board(session)


@handles(MoveFight, keeper=acting_on)
def move_fight(session: Session, control: MoveFight) -> View:
    if session.onlookers.channel.has_scene(session.scene):
        reveal(session, filter(ON_STAGE.knows, session.roster.fighters()))
    return board(session)


@handles(table.RoundEnd)
def end_round(session: Session, request: table.RoundEnd) -> View:
    initiative.end_round(session.referee, session.roster.active())
    return report(session)
