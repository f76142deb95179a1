"""The creation form, and filling it in from a message or a file."""

from dataclasses import replace

from bot.core.arrivals import require_free, require_room
from bot.core.dispatch import anyone, dispatch, handles
from bot.core.handlers.sheets.drafts import MAX_TEXT, draft_of, keep
from bot.core.handlers.sheets.files import admit_from_file
from bot.core.handlers.sheets.sheet_forms import filled
from bot.core.handlers.sheets.views import Draft, SheetForm
from bot.core.handlers.table.welcome import with_welcome
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.parsing.formats.contents import FileContents
from bot.parsing.formats.grids import has_header
from bot.parsing.formats.posted import split_posted
from bot.parsing.formats.reading import read_text, text_of
from bot.parsing.formats.text import looks_like_json
from bot.parsing.formats.workbook import SIGNATURES
from bot.parsing.names import clean_name
from bot.requests import characters
from bot.requests.controls.sheets import ReadPosted
from bot.requests.controls.table import NewSheet
from bot.requests.press import Press
from bot.rules.folding import fold
from bot.rules.refusal import Refusal


def _in_words(session: Session, text: str) -> dict[str, str]:
    """Splits a sheet written as text among the inputs of the form."""
    if len(text) > MAX_TEXT:
        raise Refusal("too-long-for-a-form", limit=MAX_TEXT)
    posted = split_posted(session.table.system, text)
    return {"stats" if key == "attributes" else key: text for key, text in posted._asdict().items()}


def _read(session: Session, data: bytes) -> dict[str, str] | FileContents:
    """A text file as the form's inputs, so that its faults can be mended there, or any other file's one character."""
    text = text_of(data)
    if not (looks_like_json(text) or has_header(text) or data.startswith(SIGNATURES)):
        return _in_words(session, text)
    contents = read_text(session.table.system, text)
    if contents.table:
        raise Refusal("file-is-a-table")
    if (count := len(contents.characters) - len(contents.masters)) != 1:
        raise Refusal("one-sheet-a-file", count=count)
    if contents.down:
        raise Refusal("sizes-need-an-import", names=contents.down)
    return contents


@handles(ReadPosted, keeper=anyone)
def read_posted(session: Session, control: ReadPosted) -> View:
    text, press = "\n".join(control.text), Press.of(NewSheet(table=session.row.id))
    if control.file is None and not text.strip():
        raise Refusal("nothing-posted")
    found = _in_words(session, text) if control.file is None else _read(session, control.file)
    if isinstance(found, FileContents):
        # What the file held besides shows among the notes, to keep or delete.
        left_out = Draft(notes="\n".join([*(text for _, text in found.notes), *found.masters]))
        return SheetForm(found.characters[0].name, found.characters[0], press=press, draft=left_out)
    return SheetForm(found.pop("name"), None, press=press, draft=Draft(**found))


@handles(NewSheet, keeper=anyone)
def new_sheet(session: Session, control: NewSheet) -> Result:
    if not control.answers:
        return Result(SheetForm("", None, press=Press.of(control)), "private")
    request = filled(characters.Create(name="", stats=""), control.answers)
    try:
        result = dispatch(session, request) if control.file is None else _with_file(session, request, control.file)
    except Refusal as refusal:
        return keep(session, request, refusal)
    return with_welcome(session, control, result)


def _with_file(session: Session, request: characters.Create, data: bytes) -> Result:
    found, typed = _read(session, data), draft_of(request)._asdict()
    if isinstance(found, dict):
        answers = {key: "\n".join(filter(None, (found.get(key), text))) for key, text in typed.items()}
        return dispatch(session, filled(request, {**answers, "name": request.name or found["name"]}))
    if any(typed.values()):
        raise Refusal("file-or-typed")
    character = found.characters[0]
    character.name = clean_name(request.name or character.name)
    character.owner, character.role = session.origin.user, "player"
    require_room(session, len(found.characters))
    for one in found.characters:
        require_free(session, one.name)
        if one is not character and fold(one.name) == fold(character.name):
            raise Refusal("name-taken", name=one.name)
        admit_from_file(session, one, found)
        session.referee.system.settle(one.body, session.referee.context(one))
        session.referee.emit("imported", one)
    return Result(replace(report(session, depth="sheet"), notes=found.notes))
