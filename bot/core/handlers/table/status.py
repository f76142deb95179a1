"""/status and /odds."""

from bot.core.choices.care_cards import bystanders
from bot.core.dispatch import anyone, handles
from bot.core.handlers.fight.attacks import shot_of
from bot.core.handlers.sheets.views import Listing
from bot.core.handlers.table.views import Overview
from bot.core.handlers.wounds.views import AttackForecast, Forecast
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.views import Depth, Report, View
from bot.requests.care import Odds, Status
from bot.requests.controls.sheets import OpenSheet
from bot.requests.controls.wounds import FullOdds
from bot.rules.combat import attacks
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character, in_order

MOST_CARE_CARDS = 10


def _everyone(session: Session) -> list[Character]:
    return sorted(session.known(in_order(session.roster.all())), key=lambda character: character.npc)


def _cards(session: Session, characters: list[Character], *, care: bool = True) -> View:
    if not characters and not session.roster.unreadable():
        return Listing([], [])
    depth: Depth = "sheet" if len(characters) == 1 else "state"
    return report(session, characters, depth=depth, care=care and len(characters) <= MOST_CARE_CARDS)


@handles(Status)
def status(session: Session, request: Status) -> Result:
    if request.target is not None:
        characters = session.find_all(request.target)
        private = session.gm and any(character.npc for character in characters)
        return private_if(private or request.for_me, _cards(session, characters))
    characters = _everyone(session)
    # The table gets what it knows, and the GM the rest. A player who knows more than the channel gets it all alone.
    unseen = list(map(session.is_unseen, characters))
    private = all(unseen) or (any(unseen) and not session.gm)
    view = _cards(session, characters, care=False)
    return private_if(private or request.for_me, Overview(**vars(view)) if isinstance(view, Report) else view)


def _seen(session: Session, id_: int) -> Character:
    character = session.roster.get(id_)
    if character is None or not session.knows(character):
        raise Refusal("character-gone")
    return character


@handles(OpenSheet, keeper=anyone)
def sheets(session: Session, control: OpenSheet) -> View:
    return _cards(session, [_seen(session, control.subject)] if control.subject else _everyone(session))


@handles(Odds)
def odds(session: Session, request: Odds) -> Result:
    if request.target is None and (request.attacker or request.weapon or request.range):
        raise Refusal("missing-option", field=("option", "target"))
    character = session.own(None) if request.target is None else session.find(request.target)
    if request.attacker is not None:
        return _attack_odds(session, request, session.find(request.attacker), character)
    if request.weapon is not None or request.range is not None:
        raise Refusal("missing-option", field=("option", "attacker"))
    return _prognosis(session, character, None if request.carer is None else session.find(request.carer))


@handles(FullOdds, keeper=anyone)
def full_odds(session: Session, control: FullOdds) -> View:
    carer = _seen(session, control.carer) if control.carer else None
    return _prognosis(session, _seen(session, control.subject), carer, charted=False).view


def _for_gm_alone(session: Session, *characters: Character | None) -> bool:
    npc = any(one and one.npc for one in characters)
    private = npc or not session.table.settings.odds
    if private and not session.gm:
        raise Refusal("npc-figures" if npc else "odds-off")
    return private


def _prognosis(session: Session, character: Character, carer: Character | None, *, charted: bool = True) -> Result:
    private = _for_gm_alone(session, character, carer)
    character.require_settled()
    others = bystanders(session, character.id)
    if carer:
        carer.require_able()
        if carer is character:
            raise Refusal("own-carer", name=carer.name)
        others = [(carer.name, carer.body)]
    system, body, settings = session.referee.system, character.body, session.table.settings
    prognosis = outlook = None
    if character.role != "extra" and not body.form and body.ailing:
        session.effort.expect_long_work()
        prognosis = system.prognosis(body, others, settings)
    if prognosis and charted and system.outlook:
        outlook = system.outlook(body, prognosis, others, session.table.combat is not None, settings)
    return private_if(private, Forecast(character, prognosis, carer.id if carer else None, outlook))


def _attack_odds(session: Session, request: Odds, attacker: Character, target: Character) -> Result:
    private, system = _for_gm_alone(session, attacker, target), session.referee.system
    if request.carer is not None:
        raise Refusal("carer-or-attacker")
    if attacker is target:
        raise Refusal("attacks-self", name=attacker.name)
    target.require_settled()
    strike = attacks.plan(session.referee, attacker, shot_of(session, attacker, request.weapon, range=request.range))
    assert system.attack_odds
    session.effort.expect_long_work()
    figures = system.attack_odds(target.body, strike, session.table.settings)
    return private_if(private, AttackForecast(attacker, target, strike, figures))
