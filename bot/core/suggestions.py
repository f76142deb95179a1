"""Autocomplete. It only suggests: whatever arrives afterwards is checked again."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.core.lookup import group_of
from bot.core.session import Session
from bot.core.topics import topics_of
from bot.locales import catalog
from bot.parsing.names import printable, split_member
from bot.parsing.words import fold, phrase, vocabulary
from bot.requests.base import describe
from bot.rules.settings import SHARED_SETTINGS, Settings
from bot.rules.table import Language

MAX_SUGGESTIONS = 25
MAX_LENGTH = 100


class Suggestion(NamedTuple):
    label: str
    value: str


def suggest(session: Session, source: str, typed: str, language: Language, setting: str | None) -> list[Suggestion]:
    system = session.game.system
    if source in ("targets", "character", "own"):
        return _names(session, source, printable(typed))
    if source == "topic":
        return _words("topic", topics_of(system.name), typed, language)
    if source == "setting":
        return _words("setting", (*SHARED_SETTINGS, *system.settings), typed, language)
    if source == "value":
        return _setting_values(setting or "", typed, language)
    return _words("method" if source == "help" else source, system.choices[source], typed, language)


def _names(session: Session, source: str, typed: str) -> list[Suggestion]:
    listed, comma, last = typed.rpartition(",") if source == "targets" else ("", "", typed)
    lead, taken = f"{listed}, " if comma else "", {fold(part) for part in listed.split(",")}
    owner = session.origin.user if source == "own" and not session.gm else None
    rows = session.store.characters.names(session.row.id, fold(last), hidden=session.gm, owner=owner, limit=30)
    names: dict[str, None] = {}
    for row in rows:
        if source == "targets" and group_of(row) not in (None, *taken) and (member := split_member(row.name)):
            names[member[0]] = None
        if row.key not in taken:
            names[row.name] = None
    texts = [lead + name for name in names if len(lead + name) <= MAX_LENGTH]
    return [Suggestion(text, text) for text in texts[:MAX_SUGGESTIONS]]


def _words(group: str, values: Iterable[str], typed: str, language: Language) -> list[Suggestion]:
    values, start = tuple(values), phrase(typed)
    matching = {value for words, value in vocabulary(group, values).items() if f" {start}" in f" {words}"}
    found = [Suggestion(catalog(language).text(f"{group}-{value}"), value) for value in values if value in matching]
    return found[:MAX_SUGGESTIONS]


def _setting_values(setting: str, typed: str, language: Language) -> list[Suggestion]:
    name = vocabulary("setting", tuple(Settings.model_fields)).get(phrase(setting))
    if name is None:
        return []
    field = Settings.model_fields[name]
    option = describe(name, field.annotation)
    if option.type is bool:
        return _words("answer", ("yes", "no"), typed, language)
    if option.choices:
        return _words("mode", option.choices, typed, language)
    return [] if typed else [Suggestion(str(field.default), str(field.default))]
