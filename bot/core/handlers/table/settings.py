"""How a table is set up."""

from bot.core.choices.suggestions import mode_label
from bot.core.dispatch import handles
from bot.core.door import let_in
from bot.core.handlers.table.views import SettingsView, SetupView
from bot.core.session import Session
from bot.core.views import View
from bot.locales import LANGUAGES
from bot.parsing.durations import parse_duration
from bot.parsing.words import choose, phrase, yes_or_no
from bot.requests import gm
from bot.requests.base import Words, describe
from bot.rules.refusal import Refusal
from bot.rules.settings import SHARED_SETTINGS
from bot.rules.systems import SYSTEMS, as_settings
from bot.rules.validation import checked


@handles(gm.Setup)
def setup(session: Session, request: gm.Setup) -> View:
    table = session.table
    if request.role is not None:
        if not session.origin.manages_server:
            raise Refusal("role-needs-manage-server")
        session.row = session.row._replace(gm_role=request.role)
    if request.system not in (None, table.system) and (
        session.store.characters.count(session.row.id) or session.bestiary.names()
    ):
        raise Refusal("table-not-empty")
    table.system = request.system or table.system
    table.settings = as_settings(table.system, table.settings)
    table.language = request.language or table.language
    table.round_rolls = request.round_rolls or table.round_rolls
    if request.reminder is not None:
        table.reminder = None if yes_or_no(request.reminder) is False else parse_duration(request.reminder)
    table.door = request.door or table.door
    for user in session.admissions.waiting() if table.door == "open" else ():
        let_in(session, user)
    if request.model_fields_set:
        session.referee.emit("set-up")
    return SetupView(session.row.gm_role, session.row.channel, session.row.name)


@handles(gm.Rule)
def rule(session: Session, request: gm.Rule) -> View:
    table, names = session.table, (*SHARED_SETTINGS, *session.referee.system.settings)
    if request.name is None:
        if request.value is not None:
            raise Refusal("missing-option", field=("option", "name"))
        return SettingsView(names)
    model = type(table.settings)
    try:
        name = choose("setting", model.model_fields, request.name)
    except Refusal:
        name = choose("setting", names, request.name)
    if name not in names:
        other = next(system.name for system in SYSTEMS.values() if name in system.settings)
        raise Refusal("choice-of-other-system", text=request.name, system=other)
    if request.value is not None:
        change_setting(session, name, read_setting(session, name, request.value))
    return SettingsView((name,))


def read_setting(session: Session, name: str, text: str) -> object:
    annotation = type(session.table.settings).model_fields[name].annotation
    option = describe("value", annotation, marks=(Words("mode"),))
    # Some Discord clients send a suggestion's label in place of its value.
    labelled = {phrase(mode_label(name, mode, language)): mode for mode in option.choices for language in LANGUAGES}
    return option.read(labelled.get(phrase(text), text))


def change_setting(session: Session, name: str, value: object) -> None:
    settings = session.table.settings
    session.table.settings = checked(type(settings), {**settings.model_dump(), name: value}, field_word="setting")
    session.referee.emit("rule-changed", setting=name, mode=str(value))
