"""Toubib's own export format. docs/files.md describes it."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from bot.parsing.formats.contents import FileContents, located
from bot.parsing.names import stored_name
from bot.rules.admission import AdmissionStatus
from bot.rules.combat.order import acting_now
from bot.rules.folding import fold
from bot.rules.limits import MAX_ENCOUNTERS, MAX_FILE_BYTES, MAX_SCENES, MAX_STORED, MAX_TYPES
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import NOBODY
from bot.rules.sheets.bestiary import Encounter, NpcType
from bot.rules.sheets.body import Body
from bot.rules.sheets.character import MAX_COMPANIONS, Character, UserId, link_companions
from bot.rules.status import status_of
from bot.rules.system import System
from bot.rules.systems import SYSTEMS
from bot.rules.table import FIRST_SCENE, FIRST_SCENE_NAME, Combat, Scene, Table, first_scene

FORMAT = "toubib"
VERSION = 4
_HEAD = {"format": FORMAT, "version": VERSION}
MAX_KEPT_ID = 10**6
MAX_SEATS = 10_000
# The fields that hold another character's id.
_REFERENCES = ("healer", "helper", "carer", "spender", "attacker", "patient", "master")
_REFERENCE_LISTS = ("owners", "party", "targets", "known_to")
M = TypeVar("M", bound=BaseModel)
B = TypeVar("B", NpcType, Encounter, Scene)


class _Seats(BaseModel):
    seats: dict[UserId, AdmissionStatus] = Field(max_length=MAX_SEATS)


def _entry(
    character: Character, scene: str = FIRST_SCENE_NAME, master: Character | None = None, *, acting: bool = False
) -> dict[str, Any]:
    # Of the offers, only a pending death or defence outlives the buttons that made it.
    offers = [offer for offer in character.offers if offer.fate or offer.wait]
    kept = character.model_copy(update={"offers": offers, "master": master and character.master})
    return {
        "name": character.name,
        "status": status_of(character, scene, acting=acting, master=master),
        **kept.model_dump(mode="json"),
    }


def dump(document: dict[str, Any] | list[dict[str, Any]]) -> bytes:
    data = json.dumps(document, ensure_ascii=False, indent=2).encode()
    if len(data) > MAX_FILE_BYTES // 2:
        return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
    return data + b"\n"


def character_document(character: Character, companions: Sequence[Character] = ()) -> dict[str, Any]:
    followers = {"companions": [_entry(one.detached(), master=character) for one in companions]}
    return {**_HEAD, "kind": "character", **_entry(character.detached()), **followers}


def table_document(table: Table, whole: FileContents) -> dict[str, Any]:
    names, acting, by_id = dict[int, str](), set[int](), {one.id: one for one in whole.characters}
    for scene in (first_scene(table), *whole.scenes):
        names[scene.id], present = scene.name, [one for one in whole.characters if one.scene == scene.id]
        acting.update(one.id for one in acting_now(present, scene.combat))
    placed = ((one, names.get(one.scene, FIRST_SCENE_NAME), by_id.get(one.master or -1)) for one in whole.characters)
    return {
        **_HEAD,
        "kind": "table",
        "server": whole.server,
        "table": table.model_dump(mode="json"),
        "scenes": [scene.model_dump(mode="json") for scene in whole.scenes],
        "characters": [_entry(one, scene, master, acting=one.id in acting) for one, scene, master in placed],
        "bestiary": [one.model_dump(mode="json") for one in whole.types],
        "encounters": [one.model_dump(mode="json") for one in whole.encounters],
        "seats": whole.seats,
    }


def is_archive(document: Any) -> bool:
    return isinstance(document, dict) and str(document.get("format")).strip().lower() == FORMAT


def _validated(model: type[M], values: Any, contents: FileContents, system: System[Any] | None = None) -> M:
    if isinstance(values, dict):
        for key in values.keys() - {*model.model_fields, *_HEAD, "kind", "status"}:
            contents.note("key", key)
        values = {key: values[key] for key in model.model_fields if key in values}
    try:
        result = model.model_validate(values, context=system)
    except ValidationError as error:
        path = error.errors(include_input=False)[0]["loc"]
        raise Refusal("bad-export", text=".".join(map(str, path)) or model.__name__.lower()) from None
    _require_bounded(result, ())
    return result


def _require_bounded(value: Any, path: tuple[str, ...]) -> None:
    """A counter must have room to go on counting, and an id must fit in the database."""
    if isinstance(value, BaseModel):
        for name, inner in value:
            _require_bounded(inner, (*path, name))
        if isinstance(value, Body) and (name := value.overgrown_field() or ""):
            raise Refusal("bad-export", text=".".join((*path, name)))
    elif isinstance(value, list | tuple):
        for inner in value:
            _require_bounded(inner, path)
    elif type(value) is int and abs(value) > MAX_STORED // (1 if path[-1] == "clock" else 2):
        raise Refusal("bad-export", text=".".join(path))


def read_archive(document: dict[str, Any], contents: FileContents) -> None:
    version = document.get("version")
    # Later versions only added fields, which all have defaults.
    if str(version).removesuffix(".0") not in map(str, range(1, VERSION + 1)):
        newer = type(version) is int and version > VERSION
        raise Refusal("newer-export") if newer else Refusal("bad-export", text="version")
    if document.get("kind") == "character":
        own = {key: value for key, value in document.items() if key != "companions"}
        contents.add(master := _validated(Character, own, contents).detached())
        for entry in _listed(document, "companions", "companions-in-file", MAX_COMPANIONS):
            contents.add(companion := _validated(Character, entry, contents).detached())
            contents.masters[companion.name] = master
        return
    entries = document.get("characters")
    if document.get("kind") != "table" or not isinstance(entries, list):
        raise Refusal("bad-export", text="characters" if document.get("kind") == "table" else "kind")
    contents.table = _validated(Table, document.get("table"), contents)
    contents.scenes, contents.server = _read_scenes(document, contents), str(document.get("server"))
    scenes, ids = {scene.id: scene for scene in (first_scene(contents.table), *contents.scenes)}, set[int]()
    for number, entry in enumerate(entries, 1):
        with located("entry", number):
            character = _validated(Character, entry, contents)
            if character.scene not in scenes:
                raise Refusal("bad-export", text="scene")
            if character.id in ids or (character.seat and not scenes[character.scene].combat):
                raise Refusal("bad-export", text="id" if character.id in ids else "seat")
            ids.add(character.id)
            contents.add(character)
    if not link_companions(contents.characters):
        raise Refusal("bad-export", text="master")
    contents.seats = _validated(_Seats, {"seats": document.get("seats", {})}, contents).seats
    if "played" not in document["table"]:
        # Before version 4, which has the door.
        contents.table.played = any(not one.npc for one in contents.characters)
    names, system = set[str](), SYSTEMS[contents.table.system]
    contents.types = _named(NpcType, _listed(document, "bestiary", "types", MAX_TYPES), contents, names, system)
    encounters = _listed(document, "encounters", "encounters", MAX_ENCOUNTERS)
    contents.encounters = _named(Encounter, encounters, contents, names, system)


def _read_scenes(document: dict[str, Any], contents: FileContents) -> list[Scene]:
    scenes = _named(Scene, _listed(document, "scenes", "scenes", MAX_SCENES, kept=1), contents, {FIRST_SCENE_NAME})
    for at, scene in enumerate(scenes):
        with located("entry", at + 1):
            shared = scene.channel and scene.channel in (one.channel for one in scenes[:at])
            if (taken := scene.id in (FIRST_SCENE, *(one.id for one in scenes[:at]))) or shared:
                raise Refusal("bad-export", text="scenes.id" if taken else "scenes.channel")
    return scenes


def _listed(document: dict[str, Any], field: str, things: str, limit: int, kept: int = 0) -> list[Any]:
    """`kept` of them are held elsewhere, as the first scene is in the table."""
    if not isinstance(entries := document.get(field, []), list):
        raise Refusal("bad-export", text=field)
    if len(entries) + kept > limit:
        raise Refusal(f"too-many-{things}", limit=limit)
    return entries


def _named(
    model: type[B], entries: list[Any], contents: FileContents, keys: set[str], system: System[Any] | None = None
) -> list[B]:
    """`keys` gathers the names that are taken, which types and encounters share."""
    found: list[B] = []
    for number, entry in enumerate(entries, 1):
        with located("entry", number):
            one = _validated(model, entry, contents, system)
            if (key := fold(name := stored_name(one.name))) in keys:
                raise Refusal("name-twice", name=name)
            keys.add(key)
            found.append(one.model_copy(update={"name": name}))
    return found


def renumbered(table: Table, whole: FileContents, last_id: int) -> tuple[Table, list[Character]]:
    """In order of creation, with ids above `last_id`: the journal must never take one character for another.

    The combats of its scenes are renumbered in place.
    """
    characters = sorted(whole.characters, key=lambda character: character.id)
    if all(last_id < character.id <= MAX_KEPT_ID for character in characters):
        return table, characters
    ids = {character.id: number for number, character in enumerate(characters, last_id + 1)}

    def follow(value: Any, key: str = "") -> Any:
        if key in _REFERENCES:
            return ids.get(value)
        if key in _REFERENCE_LISTS:
            return [ids.get(id_, NOBODY) for id_ in value]
        if isinstance(value, dict):
            return {name: follow(inner, name) for name, inner in value.items()}
        return [follow(inner) for inner in value] if isinstance(value, list) else value

    def followed(combat: Combat) -> Combat:
        kept = {name: [ids[one] for one in getattr(combat, name) if one in ids] for name in ("spent", "entered")}
        return combat.clone(acting=None if combat.acting is None else ids.get(combat.acting), **kept)

    for scene in whole.scenes:
        scene.combat = scene.combat and followed(scene.combat)
    dumps = ({**follow(one.model_dump(mode="json")), "id": ids[one.id]} for one in characters)
    return table.clone(combat=table.combat and followed(table.combat)), [*map(Character.model_validate, dumps)]
