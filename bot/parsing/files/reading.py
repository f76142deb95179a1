"""Tells files apart by their content, never by their name."""

from contextlib import nullcontext

from bot.parsing.files.archive import is_archive, read_archive
from bot.parsing.files.cargo import Cargo, located
from bot.parsing.files.foundry import is_actor, read_actor
from bot.parsing.files.roster import read_roster
from bot.parsing.files.text import decode, looks_like_json, parse_json
from bot.rules.limits import MAX_CHARACTERS
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName


def read_file(system: SystemName, data: bytes) -> Cargo:
    text = decode(data)
    if not text.strip():
        raise Refusal("file-empty")
    cargo = _read_json(text) if looks_like_json(text) else read_roster(system, text)
    if not (cargo.characters or cargo.table or cargo.types):
        raise Refusal("actor-not-a-character" if any(kind == "actor" for kind, _ in cargo.notes) else "file-empty")
    system = cargo.table.system if cargo.table else system
    for character in cargo.characters:
        if character.body.system != system:
            raise Refusal("file-of-other-system", system=character.body.system)
    return cargo


def _read_json(text: str) -> Cargo:
    parsed, cargo = parse_json(text), Cargo()
    documents = parsed if isinstance(parsed, list) else [parsed]
    if len(documents) > MAX_CHARACTERS:
        raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
    for number, document in enumerate(documents, 1):
        with located("entry", number) if len(documents) > 1 else nullcontext():
            if is_archive(document) and (len(documents) == 1 or document.get("kind") == "character"):
                read_archive(document, cargo)
            elif is_actor(document):
                read_actor(document, cargo)
            else:
                raise Refusal("unknown-json")
    return cargo
