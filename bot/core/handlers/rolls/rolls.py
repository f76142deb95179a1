"""/roll, and its Again button."""

from dataclasses import replace

from bot.core.choices.rollable import read_picked, read_roll
from bot.core.dispatch import handles
from bot.core.handlers.rolls.near_misses import suggesting
from bot.core.handlers.rolls.stakes import assistance, modifier_of, plan_test, stakes_of, threshold_of
from bot.core.handlers.rolls.verdicts import roll_report, verdicts
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import STORY, Ask
from bot.parsing.rolls.dice import TypedRoll
from bot.requests import rolls as requests
from bot.requests.controls.rolls import Again
from bot.rules.combat import attacks
from bot.rules.combat.order import is_awaited
from bot.rules.dice.expressions import Expression
from bot.rules.dice.formulas import Formula
from bot.rules.dice.rolls import Term
from bot.rules.limits import MAX_DICE, MAX_GROUP, MAX_HELPERS
from bot.rules.refusal import Refusal
from bot.rules.resolution.referee import Part
from bot.rules.resolution.steps import Action
from bot.rules.sheets.character import Character

# Each roller with the roll as their own sheet reads it.
Rolls = list[tuple[Character | None, TypedRoll]]
# The `Ask.variant` of a roll picked from a menu, whose `dice` is a key of `rollable`.
_PICKED = "picked"


@handles(requests.Roll)
@suggesting
def roll(session: Session, request: requests.Roll) -> Result:
    return _play(session, request, _read(session, request))


def roll_for(session: Session, character: Character, key: str) -> Result:
    """Rolls one of `rollable` as /roll would. The caller has checked that the user controls the character."""
    return _play(session, requests.Roll(dice=key), [(character, read_picked(session, key, character))], _PICKED)


def _read(session: Session, request: requests.Roll) -> Rolls:
    named = [] if request.character is None else session.own_all(request.character)
    if len(named) > MAX_GROUP:
        raise Refusal("too-many-rollers", limit=MAX_GROUP)
    rollers: list[Character | None] = [one for one in named if one.can_act]
    rollers = rollers or [named[0] if named else _acting(session) or session.default_character()]
    return [(one, read_roll(session, request.dice, one)) for one in rollers]


def _acting(session: Session) -> Character | None:
    """The user's character whose turn it is, if there is just one."""
    if not (combat := session.table.combat):
        return None
    owned = session.roster.owned_by(session.origin.user)
    acting = [one for one in owned if one.scene == session.scene and one.seat and is_awaited(one, combat)]
    if len(acting) != 1:
        return None
    session.play_with(acting)
    return acting[0]


def _play(session: Session, request: requests.Roll, rolls: Rolls, variant: str = "") -> Result:
    referee, characters, typed = session.referee, [one for one, _ in rolls if one], rolls[0][1]
    in_the_open = "secret" in request.model_fields_set and not request.secret
    secret = any(own.secret for _, own in rolls) or request.secret
    secret = secret or (not in_the_open and any(map(session.is_unseen, characters)))
    if len(characters) == 1 and not secret and _is_owed_defense(request, typed, characters[0]):
        session.take_faces(request.faces)
        attacks.defend(referee, characters[0], characters[0].waiting[0], edge=request.edge or typed.edge)
        return Result(report(session))
    helpers = _helpers(session, request, rolls)
    # The helpers' dice come first, so real dice would not be the roller's own.
    if helpers and request.faces is not None:
        raise Refusal("faces-without-helpers")
    if typed.label:
        referee.emit("label", rolls[0][0], text=typed.label)
    throws = [(one, own) for one, own in rolls for _ in range(own.repeat)]
    opponents = _throw(session, request, throws, helpers, secret=secret)
    if typed.terms and not characters and session.roster.owned_by(session.origin.user):
        referee.emit("no-character-used")
    if in_the_open:
        _show_dice(session, characters)
    if not secret:
        reveal(session, [*characters, *helpers])
    view = roll_report(session, characters, referee.entry, secret=secret)
    view.sequel = "again", None
    if not secret:
        view.pings += {one.player for one in opponents if one.player} - {session.origin.user, *view.pings}
    options = request.model_dump(mode="json", exclude_unset=True, exclude={"edge", "faces"})
    # Again keeps a secret roll secret, whatever made it so.
    options |= {"secret": True} if secret else {}
    others = {"helpers": helpers, "against": opponents[:1]}
    ids = {option: [one.id for one in named] for option, named in others.items() if named}
    again = Ask(request.command, options, [one.id for one in characters], ids, variant)
    return Result(view, "secret" if secret else "table", sequel=again, verdicts=verdicts(referee.events))


def _is_owed_defense(request: requests.Roll, typed: TypedRoll, character: Character) -> bool:
    options = (request.modifier, request.threshold, request.against, request.opposing, request.helpers)
    plain = not any(options) and typed == TypedRoll(Expression(), (Term("defense", 1),), edge=typed.edge)
    return plain and bool(character.waiting)


def _helpers(session: Session, request: requests.Roll, rolls: Rolls) -> list[Character]:
    if request.helpers is None:
        return []
    if len(rolls) > 1 or rolls[0][1].repeat > 1:
        raise Refusal("helpers-need-one-roll")
    actor, named = rolls[0][0], session.living(request.helpers)
    # A group that holds the roller, such as the party, means the others.
    if not (helpers := [one for one in named if one is not actor]):
        raise Refusal("helps-self", name=named[0].name)
    if len(helpers) > MAX_HELPERS:
        raise Refusal("too-many-helpers", limit=MAX_HELPERS)
    return helpers


def _throw(
    session: Session, request: requests.Roll, throws: Rolls, helpers: list[Character], *, secret: bool
) -> list[Character]:
    """Plans every roll and then makes them. Returns the opponents."""
    referee = session.referee
    plans = [_test(session, request, own, one, helpers) if own.terms else _dice(request, own) for one, own in throws]
    opposed = [plan.opposition for plan in plans if isinstance(plan, Action) and plan.opposition]
    opponents = session.roster.some(against.roller for against in opposed)
    for opponent in opponents:
        if any(opponent is one for one in (*helpers, *(one for one, _ in throws))):
            raise Refusal("opposes-self", name=opponent.name)
    if opposed and len(throws) > 1 and request.faces is not None:
        raise Refusal("faces-without-helpers")
    session.take_faces(request.faces, len(throws))
    for helper in helpers:
        helper.body.stir()
    for number, ((character, own), plan) in enumerate(zip(throws, plans, strict=True)):
        if not isinstance(plan, Action):
            referee.context(character).roll_dice("dice", plan, threshold_of(request, own))
        elif character is None:
            referee.system.steps[Action](None, plan, referee.context())
        else:
            if plan.edge:
                referee.spend_before(character, plan.terms)
            part = Part(referee.entry, plan.model_copy(update={"secret": secret}), number)
            referee.resolve(character, part, lucky=any(one.body.luck for one in (character, *helpers, *opponents)))
    return opponents


def _dice(request: requests.Roll, typed: TypedRoll) -> Expression | Formula:
    if request.edge or typed.edge:
        raise Refusal("edge-needs-pool")
    for option in ("against", "opposing", "helpers"):
        if getattr(request, option) is not None:
            raise Refusal("option-needs-test", option=option)
    expression = typed.expression.modified(modifier_of(request, typed))
    if expression.count > MAX_DICE:
        raise Refusal("too-many-dice", limit=MAX_DICE)
    return expression


def _test(
    session: Session, request: requests.Roll, typed: TypedRoll, character: Character | None, helpers: list[Character]
) -> Action:
    edge = request.edge or typed.edge
    if edge and "edge" not in session.referee.system.options:
        raise Refusal("not-in-this-game")
    if character is None and (typed.named or edge):
        session.own(None)
    if character:
        character.require_able(for_a_roll=True)
    stakes = stakes_of(session, request, typed, [character] if character else [])
    action = plan_test(session, character, typed.terms, modifier_of(request, typed), stakes)
    helped = tuple(assistance(session, helper, typed.terms, character) for helper in helpers)
    return action.model_copy(update={"edge": edge, "helpers": helped})


def _show_dice(session: Session, rollers: list[Character]) -> None:
    """With `secret:false`, the table sees an NPC's faces. An opponent's stay hidden."""
    ids, events = {one.id for one in rollers}, session.referee.events
    events[:] = [
        replace(event, values={**event.values, "open": "dice"})
        if event.kind in ("roll", "label") and event.who in ids
        else event
        for event in events
    ]


def _first_roll(session: Session, control: Again) -> tuple[str | None, Ask]:
    """The user who made the roll that Again repeats, and their request."""
    entry = session.store.journal.by_seq(control.table, control.source)
    ask = STORY.validate_json(entry.story).sequel if entry else None
    if entry is None or ask is None or ask.command != requests.Roll.command:
        raise Refusal("stale-button")
    return entry.actor, ask


def _roller(session: Session, control: Again) -> Character | str | None:
    """The player of the character who rolled, or whoever typed it if that was not one character."""
    actor, ask = _first_roll(session, control)
    return session.roster.get(ask.targets[0]) if len(ask.targets) == 1 else actor


@handles(Again, keeper=_roller)
def again(session: Session, control: Again) -> Result:
    """Repeats a roll, by the same characters as they are now. It spends no Edge."""
    ask = _first_roll(session, control)[1]
    names: dict[str, str] = {}
    for option, ids in ({"character": ask.targets} | ask.others).items():
        found = session.known(session.roster.some(ids))
        if len(found) < len(ids):
            raise Refusal("stale-button")
        names |= {option: ", ".join(one.name for one in found)} if found else {}
    request = requests.Roll.model_validate(ask.options | names)
    if ask.variant == _PICKED:
        return roll_for(session, session.own(request.character), request.dice)
    rolls = [(one, replace(own, edge=False)) for one, own in _read(session, request)]
    if "against" in names:
        # An opponent who was named in words may have another name by now.
        rolls = [(one, replace(own, against=None, stranger=None)) for one, own in rolls]
    return _play(session, request, rolls)
