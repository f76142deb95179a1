"""/start, and what is picked on the welcome card."""

from bot.core.arrivals import is_free
from bot.core.dispatch import anyone, dispatch, handles
from bot.core.handlers.sheets.characters import add_character
from bot.core.handlers.sheets.foes import OWN_TYPES, own_foes, picked_name
from bot.core.handlers.sheets.line_ups import Reserves
from bot.core.handlers.sheets.views import OwnFoes
from bot.core.handlers.table.settings import change_setting, read_setting
from bot.core.handlers.table.views import HouseRulesForm, SettingsView
from bot.core.handlers.table.welcome import STYLES, style_of, welcome, with_welcome
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.starters import STARTERS, in_language
from bot.core.state.lookup import numberings
from bot.requests import gm, start, table
from bot.requests.controls.table import HouseRules, PickArchetype, PickFoes, PickStyle, PickSystem
from bot.rules.limits import MAX_GROUP
from bot.rules.refusal import Refusal
from bot.rules.systems import SYSTEMS


@handles(start.Start)
def show_welcome(session: Session, request: start.Start) -> Result:
    if not session.row.id:
        # Save the table now, or it would take the language of whoever picks first.
        session.referee.emit("table-opened")
        session.table.settings = session.table.settings.model_copy(update=STYLES["live"].settings)
    return Result(welcome(session, with_own_foes=session.gm), undoable=False)


@handles(PickArchetype, keeper=anyone)
def pick_archetype(session: Session, control: PickArchetype) -> Result:
    if (ready := STARTERS[session.table.system].archetypes.get(control.choice)) is None:
        raise Refusal("stale-button")
    language, name = session.table.language, in_language(ready.name, session.table.language)
    free = next(one for one in numberings(name) if is_free(session, one))
    character = add_character(session, free, ready.sheet(session.referee.system, language), ready.companion)
    # One who changes their mind plays the last pick.
    for other in session.roster.owned_by(session.origin.user):
        other.chosen, character.chosen = False, True
    return with_welcome(session, control, Result(report(session, depth="sheet"), "private"))


@handles(PickFoes, keeper=anyone)
def pick_foes(session: Session, control: PickFoes) -> Result:
    if control.choice == OWN_TYPES:
        return Result(OwnFoes(own_foes(session)), "private")
    if not (party := [one for one in session.roster.party() if not one.body.is_dead]):
        raise Refusal("no-party-yet")
    request = table.CombatAdd(type=(name := picked_name(session, control.choice)))
    if not (session.bestiary.encounter(name) or Reserves(session).recruit(name).kind.major):
        request = table.CombatAdd(type=name, count=min(len(party), MAX_GROUP))
    return with_welcome(session, control, dispatch(session, request))


@handles(PickSystem, keeper=anyone)
def pick_system(session: Session, control: PickSystem) -> Result:
    if control.choice not in SYSTEMS:
        raise Refusal("stale-button")
    dispatch(session, gm.Setup(system=control.choice))
    return Result(welcome(session), replaces=True)


@handles(PickStyle, keeper=anyone)
def pick_style(session: Session, control: PickStyle) -> Result:
    if (style := STYLES.get(control.choice)) is None:
        raise Refusal("stale-button")
    former = STYLES.get(style_of(session) or "")
    # A reminder that the GM set by hand outlives a change of style.
    if style.reminder or (former and former.reminder == session.table.reminder):
        session.table.reminder = style.reminder
    for name, value in style.settings.items():
        if getattr(session.table.settings, name) != value:
            change_setting(session, name, value)
    session.referee.emit("set-up")
    return Result(welcome(session), replaces=True)


@handles(HouseRules, keeper=anyone)
def house_rules(session: Session, control: HouseRules) -> Result:
    names = STARTERS[session.table.system].house_rules
    if not control.answers:
        return Result(HouseRulesForm(names), "private")
    if not control.answers.keys() <= set(names):
        raise Refusal("stale-button")
    values = {name: read_setting(session, name, text) for name, text in control.answers.items()}
    changed = tuple(name for name, value in values.items() if getattr(session.table.settings, name) != value)
    for name in changed:
        change_setting(session, name, values[name])
    return Result(SettingsView(changed or names), "private")
