"""/roll."""

from dataclasses import replace

from bot.core.dispatch import handles
from bot.core.records import sight
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.rollable import rollable
from bot.core.session import Session, require_able
from bot.parsing.dice import TypedRoll, parse_roll
from bot.requests import rolls as requests
from bot.rules.combat import attacks
from bot.rules.dice.rolls import Term, size, total
from bot.rules.limits import MAX_DICE, MAX_GROUP
from bot.rules.refusal import Refusal
from bot.rules.resolution.referee import Part
from bot.rules.sheets.character import Character


def _own_words(session: Session, character: Character | None) -> dict[str, str]:
    """What a roll may name on this sheet besides the system's own words, each with its skill."""
    known = (*session.referee.system.skills, *session.referee.system.sheet.RATED_BY_STAT)
    skills = character.body.sheet.trained if character else []
    words = ((word, skill.name) for skill in skills for word in (skill.specialization, skill.name))
    return {word: skill for word, skill in words if word and word not in known}


@handles(requests.Roll)
def roll(session: Session, request: requests.Roll) -> Result:
    named = [] if request.character is None else session.own_all(request.character)
    if len(named) > MAX_GROUP:
        raise Refusal("too-many-rollers", limit=MAX_GROUP)
    rollers: list[Character | None] = [one for one in named if one.can_act]
    rollers = rollers or [named[0] if named else session.default_character()]
    rolls = [(one, parse_roll(session.table.system, request.dice, _own_words(session, one))) for one in rollers]
    return _play(session, request, rolls)


def roll_for(session: Session, character: Character, key: str) -> Result:
    """Rolls one of `rollable` as /roll would. The caller has checked that the user controls the character."""
    picked = next((one for one in rollable(session, character) if one.key == key), None)
    if picked is None:
        raise Refusal("stale-button")
    return _play(session, requests.Roll(dice=key), [(character, picked.typed)])


def _play(session: Session, request: requests.Roll, rolls: list[tuple[Character | None, TypedRoll]]) -> Result:
    referee, characters, typed = session.referee, [one for one, _ in rolls if one], rolls[0][1]
    session.take_faces(request.faces, len(rolls) * typed.repeat)
    in_the_open = "secret" in request.model_fields_set and not request.secret
    secret = typed.secret or request.secret or (not in_the_open and any(sight(one) == "hidden" for one in characters))
    if len(characters) == 1 and not secret and _is_owed_defense(request, typed, characters[0]):
        attacks.defend(referee, characters[0], characters[0].waiting[0], edge=request.edge)
        return Result(report(session))
    if typed.label:
        referee.emit("label", rolls[0][0], text=typed.label)
    for character, own in rolls:
        for number in range(own.repeat):
            if own.terms:
                _test(session, request, own, character, number, secret=secret)
            else:
                _dice(session, request, own, character)
    if typed.terms and not characters and session.roster.owned_by(session.origin.user):
        referee.emit("no-character-used")
    if in_the_open:
        referee.events[:] = [
            replace(event, values={**event.values, "open": "dice"}) if event.kind in ("roll", "label") else event
            for event in referee.events
        ]
    if not secret:
        reveal(session, characters)
    return Result(report(session, characters, depth="buttons", secret=secret), "secret" if secret else "table")


def _is_owed_defense(request: requests.Roll, typed: TypedRoll, character: Character) -> bool:
    plain = not (request.modifier or request.threshold or typed.label or typed.repeat > 1)
    return plain and typed.terms == (Term("defense", 1),) and bool(character.waiting)


def _dice(session: Session, request: requests.Roll, typed: TypedRoll, character: Character | None) -> None:
    expression = typed.expression
    if request.edge:
        raise Refusal("edge-needs-pool")
    if expression.at_least is None:
        expression = replace(expression, bonus=expression.bonus + request.modifier)
    else:
        dice = expression.dice[0]
        expression = replace(expression, dice=(replace(dice, count=max(0, dice.count + request.modifier)),))
    if expression.count > MAX_DICE:
        raise Refusal("too-many-dice", limit=MAX_DICE)
    session.referee.context(character).roll_dice("dice", expression, request.threshold)


def _test(
    session: Session,
    request: requests.Roll,
    typed: TypedRoll,
    character: Character | None,
    number: int,
    *,
    secret: bool,
) -> None:
    referee, named = session.referee, any(term.label != "constant" for term in typed.terms)
    if character is None and (named or request.edge):
        session.own(None)
    if character:
        require_able(character)
    body = character.body if character else None
    if gauge := next((term.label for term in typed.terms if term.label in referee.system.body.GAUGES), None):
        raise Refusal("not-rollable", stat=gauge)
    action = referee.system.action(body, typed.terms, request.modifier, request.threshold, referee.table.settings)
    if not action.difficulty and max(size(action.terms), total(typed.terms)) > MAX_DICE:
        raise Refusal("too-many-dice", limit=MAX_DICE)
    if character is None:
        referee.system.steps[type(action)](None, action, referee.context())
        return
    if request.edge:
        referee.spend_before(character, action.terms)
    step = action.model_copy(update={"edge": request.edge, "secret": secret})
    referee.resolve(character, Part(referee.entry, step, number), lucky=bool(character.body.luck))
