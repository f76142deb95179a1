"""Autocomplete. It only suggests: whatever arrives afterwards is checked again."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from bot.core.choices.sheet_words import SHEET_SOURCES, from_sheet
from bot.core.handlers.sheets.line_ups import Reserves
from bot.core.session import Session
from bot.core.starters import STARTERS, in_language
from bot.core.state.lookup import group_of
from bot.core.topics import topics_of
from bot.locales import catalog
from bot.parsing.names import printable, split_member
from bot.parsing.words import phrase, vocabulary
from bot.requests.base import describe
from bot.rules.folding import fold
from bot.rules.settings import SHARED_SETTINGS, SharedSettings
from bot.rules.table import Language

MAX_SUGGESTIONS = 25
MAX_LENGTH = 100
_BEFORE_THE_LAST_FOE = re.compile(r"(?:.*, ?)?(?:[0-9]+ )?")


class Suggestion(NamedTuple):
    label: str
    value: str


def context_options(source: str) -> tuple[str, ...]:
    """The options whose value narrows this kind of suggestion."""
    return {"weapon": ("attacker",), "roll": ("character",), "ending-effect": ("target",)}.get(source, ("name",))


def suggest(session: Session, source: str, typed: str, language: Language, context: str | None) -> list[Suggestion]:
    """The suggestions for what has been typed. `context` is the option that they depend on."""
    system = session.referee.system
    if source in ("targets", "character", "own", "own-group"):
        return _names(session, source, printable(typed))
    if source in ("type", "encounter", "foes"):
        return _from_the_bestiary(session, source, printable(typed)) if session.gm else []
    if source == "companion-type":
        ready = (in_language(one.name, language) for one in STARTERS[system.name].types.values())
        return _texts([*(session.bestiary.type_names().values() if session.gm else ()), *ready], typed)
    if source == "table":
        tables = session.store.tables.of_guild(session.origin.guild)
        return _texts((table.name for table in tables if table.name and session.is_gm_of(table)), typed)
    if source == "scene":
        return _texts((one.name for one in session.scenes.all()[1:] if session.knows_scene(one.id)), typed)
    if source == "archetype":
        return _texts((in_language(one.name, language) for one in STARTERS[system.name].archetypes.values()), typed)
    if source in SHEET_SOURCES:
        return _texts(from_sheet(session, source, context, language), typed)
    if source == "ending-effect":
        named = _texts(from_sheet(session, source, context, language), typed)
        return [*named, *_words("effect", system.choices.get("effect", ()), typed, language)][:MAX_SUGGESTIONS]
    if source == "topic":
        return _words("topic", topics_of(system.name), typed, language)
    if source == "setting":
        return _words("setting", (*SHARED_SETTINGS, *system.settings), typed, language)
    if source == "value":
        return _setting_values(type(session.table.settings), context or "", typed, language)
    return _words(
        "method" if source == "help" else source, system.choices.get(source, ()), typed, language, system.name
    )


def _from_the_bestiary(session: Session, source: str, typed: str) -> list[Suggestion]:
    if source != "foes":
        names = session.bestiary.type_names() if source == "type" else session.bestiary.encounter_names()
        return _texts(names.values(), typed)
    # Only the last name of a list is completed, after its count if it has one.
    lead = found[0] if (found := _BEFORE_THE_LAST_FOE.match(typed)) else ""
    texts = (lead + one.value for one in _texts(Reserves(session).names(), typed[len(lead) :]))
    return [Suggestion(text, text) for text in texts if _fits(text)]


def _names(session: Session, source: str, typed: str) -> list[Suggestion]:
    listed, comma, last = typed.rpartition(",") if source == "targets" else ("", "", typed)
    lead, taken = f"{listed}, " if comma else "", {fold(part) for part in listed.split(",")}
    owner = session.origin.user if source.startswith("own") and not session.gm else None
    rows = session.store.characters.names(session.row.id, fold(last), hidden=session.gm, owner=owner)
    names: dict[str, None] = {}
    knows = session.lookup.knows
    for row in islice((row for row in rows if knows(row) and session.knows_scene(row.scene)), MAX_SUGGESTIONS + 5):
        if (
            source in ("targets", "own-group")
            and group_of(row) not in (None, *taken)
            and (member := split_member(row.name))
        ):
            names[member[0]] = None
        if row.key not in taken:
            names[row.name] = None
    texts = [lead + name for name in names if _fits(lead + name)]
    # A name too long for a suggestion is cut short, as a prefix finds it all the same.
    texts += [_cut(name) for name in names if not lead and not _fits(name)]
    return [Suggestion(text, text) for text in dict.fromkeys(texts)][:MAX_SUGGESTIONS]


def _fits(text: str) -> bool:
    """Whether the text is short enough for Discord, which counts an emoji as two characters."""
    return len(text.encode("utf-16-le", "replace")) <= 2 * MAX_LENGTH


def _cut(text: str) -> str:
    return text.encode("utf-16-le", "replace")[: 2 * MAX_LENGTH].decode("utf-16-le", "ignore")


def _texts(texts: Iterable[str], typed: str) -> list[Suggestion]:
    start = f" {phrase(typed)}"
    found = dict.fromkeys(_cut(text) for text in texts if start in f" {phrase(text)}")
    return [Suggestion(text, text) for text in found][:MAX_SUGGESTIONS]


def _words(
    group: str, values: Iterable[str], typed: str, language: Language, system: str | None = None
) -> list[Suggestion]:
    values, start = tuple(values), phrase(typed)
    matching = {value for words, value in vocabulary(group, values).items() if f" {start}" in f" {words}"}
    texts = catalog(language, system)
    found = [Suggestion(texts.text(f"{group}-{value}"), value) for value in values if value in matching]
    return found[:MAX_SUGGESTIONS]


def _setting_values(model: type[SharedSettings], setting: str, typed: str, language: Language) -> list[Suggestion]:
    name = vocabulary("setting", tuple(model.model_fields)).get(phrase(setting))
    if name is None:
        return []
    field = model.model_fields[name]
    option = describe(name, field.annotation)
    if option.type is bool:
        return _words("answer", ("yes", "no"), typed, language)
    if option.choices:
        found = _words("mode", option.choices, typed, language)
        return [Suggestion(mode_label(name, value, language), value) for _, value in found]
    return [] if typed else [Suggestion(str(field.default), str(field.default))]


def mode_label(setting: str, mode: str, language: str) -> str:
    """How one of a setting's choices is suggested: its name, and what it does if the locale says so."""
    texts, does = catalog(language), f"does-{setting}-{mode}"
    name = texts.text(f"mode-{mode}")
    return _cut(texts.text("labelled", label=name, value=texts.text(does))) if texts.has(does) else name
