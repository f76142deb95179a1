"""Tells files apart by their content, never by their name."""

from contextlib import nullcontext

from bot.parsing.formats.archive import is_archive, read_archive
from bot.parsing.formats.blocks import read_blocks
from bot.parsing.formats.contents import FileContents, Former, located
from bot.parsing.formats.grids import find_grid, has_header, has_stats, is_roster
from bot.parsing.formats.roster import read_roster
from bot.parsing.formats.text import decode, looks_like_json, parse_documents, unfenced
from bot.parsing.formats.text_import import TextImport
from bot.parsing.formats.workbook import SIGNATURES, sheets_of
from bot.parsing.reader.questions import Answers
from bot.parsing.syntax import SYNTAX
from bot.rules.limits import MAX_CHARACTERS, MAX_FILE_BYTES
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName


def text_of(data: bytes) -> str:
    """Of a workbook, the first sheet that has a header. One with a name and no stats may be a cover, and comes last."""
    if len(data) > MAX_FILE_BYTES:
        raise Refusal("file-too-large", limit=MAX_FILE_BYTES // 2**20)
    if not data.startswith(SIGNATURES):
        if not (text := decode(data)).strip():
            raise Refusal("file-empty")
        return text
    headed = []
    for sheet in sheets_of(data):
        if (grid := find_grid(sheet)) and has_stats(grid):
            return sheet
        headed += [sheet] if grid and grid.named else []
    if not headed:
        raise Refusal("no-header")
    return headed[0]


def read_text(
    system: SystemName, text: str, sizes: bool = False, former: Former = lambda _: None, answers: Answers | None = None
) -> FileContents:
    """`sizes` is as `TextImport` has it. Without `answers` to them, the reader's questions refuse the file."""
    job = TextImport(system, contents := FileContents(former=former), answers or Answers(), sizes)
    inside, outside = unfenced(text)
    if not looks_like_json(text) and (looks_like_json(inside) or has_header(inside)):
        text = inside
        contents.note_text(outside)
    if looks_like_json(text):
        _read_json(system, text, contents)
    elif ((grid := find_grid(text)) and is_roster(system, grid)) or not read_blocks(job, text):
        read_roster(job, text, grid)
    job.answers.settle()
    if not (contents.characters or contents.table or contents.types):
        raise Refusal("actor-not-a-character" if any(kind == "actor" for kind, _ in contents.notes) else "file-empty")
    system = contents.table.system if contents.table else system
    for character in contents.characters:
        if character.body.system != system:
            raise Refusal("file-of-other-system", system=character.body.system)
    return contents


def _read_json(system: SystemName, text: str, contents: FileContents) -> None:
    # Other games' files are read too, so that the refusal can say whose they are.
    importers = [importer for game in dict.fromkeys((system, *SYNTAX)) for importer in SYNTAX[game].importers]
    parsed = parse_documents(text)
    rows = next((found for one in importers if (found := one.rows(parsed, contents)) is not None), None)
    entries = (entry for _, one in parsed for entry in (one if isinstance(one, list) else [one]))
    documents = list(enumerate(entries, 1)) if rows is None else rows
    if len(documents) > MAX_CHARACTERS:
        raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
    for number, document in documents:
        with located("entry" if rows is None else "row", number) if len(documents) > 1 else nullcontext():
            if is_archive(document) and (len(documents) == 1 or document.get("kind") == "character"):
                read_archive(document, contents)
            elif importer := next((one for one in importers if one.recognises(document)), None):
                importer.read(document, contents)
            else:
                raise Refusal("unknown-json")
