"""The controls of a sheet's card, and of a sheet that was refused."""

from dataclasses import replace
from typing import TypeVar

from bot.core.choices.menu_values import menu_value
from bot.core.choices.rollable import rollable
from bot.core.dispatch import authorise, dispatch, handles
from bot.core.handlers.history.pages import REFUSED_SHEET
from bot.core.handlers.rolls.rolls import roll_for
from bot.core.handlers.sheets.changes import apply_or_ask, edit_form, subject_of
from bot.core.handlers.sheets.drafts import draft_of
from bot.core.handlers.sheets.edit_form import as_opened
from bot.core.handlers.sheets.views import Draft, RenameForm, SheetForm
from bot.core.handlers.table.asks import sequel
from bot.core.result import Result
from bot.core.session import Session
from bot.requests import COMMANDS, characters
from bot.requests.base import Upload
from bot.requests.controls.sheets import (
    AcceptFile,
    AcceptSheet,
    AnswerFile,
    AnswerSheet,
    EditSheet,
    FixFile,
    FixSheet,
    RenameSheet,
    RollSkill,
    SizesOrWounds,
)
from bot.requests.press import Press
from bot.requests.written import Followed, FromFile, Written
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.rules.validation import checked

W = TypeVar("W", bound=Written)


def filled(request: W, answers: dict[str, str]) -> W:
    """The request, with the sheet of its form. An edit's form holds the name that it gives."""
    options = request.model_dump(exclude_unset=True)
    options |= {name: answers.get(name) or None for name in ("stats", "weapons", "notes")}
    options |= {"picks": None, "confirmed": None}
    options["skills"], name = answers.get("skills", ""), answers.get("name", options["name"])
    if options["stats"] is None and getattr(request, "stats", None) is not None:
        # With none at all, it would be another request: for the form itself, or for a type of the bestiary.
        options["stats"] = ""
    if isinstance(request, characters.Edit):
        options["rename"] = None if name == request.name else name
    else:
        options["name"] = name
    return checked(type(request), options, field_word="option")


@handles(RollSkill, keeper=subject_of)
def roll_skill(session: Session, control: RollSkill) -> Result:
    character = subject_of(session, control)
    keys = (one.key for one in rollable(session.table, character) if (menu_value(one.key),) == control.picked)
    return roll_for(session, character, next(keys, ""))


@handles(EditSheet, keeper=subject_of)
def edit_sheet(session: Session, control: EditSheet) -> Result:
    character = subject_of(session, control)
    if not control.answers:
        return edit_form(session, character)
    opened = control.opened or session.last_entry
    blank = characters.EditWhole(name=as_opened(session, character, opened).name, stats="", opened=opened)
    request = filled(blank, control.answers)
    return replace(apply_or_ask(session, request, [character]), replaces=True)


@handles(RenameSheet, keeper=subject_of)
def rename(session: Session, control: RenameSheet) -> Result:
    character = subject_of(session, control)
    if not control.answers:
        return Result(RenameForm(character), "private")
    request = characters.Edit.build({"name": character.name, "rename": control.answers.get("name", "")})
    return replace(apply_or_ask(session, request, [character]), replaces=True)


def typist(session: Session, control: AcceptSheet | AnswerSheet | FixSheet | SizesOrWounds) -> str | None:
    sequel(session, control.draft)
    entry = session.store.journal.by_seq(session.row.id, control.draft)
    if entry is None or entry.command != REFUSED_SHEET:
        raise Refusal("stale-button")
    return entry.actor


def _kept(session: Session, entry: int) -> tuple[Followed, list[Character]]:
    """The request that was refused, and whom it was to change. The user must still have the right."""
    ask = sequel(session, entry)
    kind = characters.EditWhole if ask.variant else COMMANDS[ask.command]
    authorise(session, request := kind.model_validate(ask.options))
    assert isinstance(request, Followed)
    targets = session.roster.some(ask.targets)
    if ask.targets and not targets:
        raise Refusal("character-gone")
    for character in targets:
        session.require_control(character)
    session.play_with(targets)
    return request, targets


def _try_again(session: Session, entry: int, request: Followed, targets: list[Character]) -> Result:
    result = (
        apply_or_ask(session, request, targets)
        if isinstance(request, characters.Edit | characters.SetSkill)
        else dispatch(session, request)
    )
    asks_again = result.sequel is not None
    return replace(result, answers=entry, replaces=True) if result.view.done or asks_again else result


@handles(AcceptSheet, AcceptFile, keeper=typist)
def accept_sheet(session: Session, control: AcceptSheet) -> Result:
    request, targets = _kept(session, control.draft)
    return _try_again(session, control.draft, request.model_copy(update={"confirmed": True}), targets)


@handles(AnswerSheet, AnswerFile, keeper=typist)
def answer_question(session: Session, control: AnswerSheet) -> Result:
    request, targets = _kept(session, control.draft)
    if not (choice := "".join(control.picked)).isdecimal() or len(choice) > 2:
        raise Refusal("stale-button")
    answered = request.model_copy(update={"picks": {**(request.picks or {}), control.question: int(choice)}})
    return _try_again(session, control.draft, answered, targets)


@handles(FixSheet, FixFile, keeper=typist)
def fix_sheet(session: Session, control: FixSheet) -> Result:
    request, targets = _kept(session, control.draft)
    options, press = request.model_dump(), Press.of(control)
    if control.answers:
        return _try_again(session, control.draft, _corrected(request, control.answers), targets)
    if isinstance(request, Written):
        name = options.get("rename") or options["name"]
        return Result(SheetForm(name, None, press=press, draft=draft_of(request)), "private")
    text = request.file.data.decode() if isinstance(request, FromFile) else options["stats"]
    return Result(SheetForm(options.get("target", ""), None, press=press, draft=Draft(text), one_box=True), "private")


def _corrected(request: Followed, answers: dict[str, str]) -> Followed:
    if isinstance(request, Written):
        return filled(request, answers)
    text = answers.get("stats", "")
    written = {"file": Upload(text.encode())} if isinstance(request, FromFile) else {"stats": text}
    return request.model_copy(update={**written, "picks": None, "confirmed": None})
