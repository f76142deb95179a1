"""A Foundry world's actors.db: a log of one JSON document a line, where the last word on each id stands."""

from itertools import count
from typing import Any

from bot.games.anarchy.foundry.actors import is_actor, is_character
from bot.parsing.formats.contents import FileContents
from bot.parsing.names import printable
from bot.rules.folding import fold
from bot.rules.limits import MAX_NAME

_BOOKKEEPING = ("$$deleted", "$$indexCreated", "$$indexRemoved")
# Room for a number after it.
_LONGEST_STEM = MAX_NAME - len(" (1000)")


def is_world(documents: list[tuple[int, Any]]) -> bool:
    entries = [document for _, document in documents]
    logged = all(isinstance(one, dict) and any(key in one for key in ("_id", *_BOOKKEEPING)) for one in entries)
    return logged and (len(entries) > 1 or not is_actor(entries[0]))


def living(documents: list[tuple[int, Any]]) -> list[tuple[int, Any]]:
    """The actors that were not deleted, in order of creation, each with the line of its last version."""
    found: dict[str, tuple[int, Any]] = {}
    for line, document in documents:
        if document.get("$$deleted"):
            found.pop(str(document.get("_id")), None)
        elif "_id" in document:
            found[str(document["_id"])] = line, document
    return list(found.values())


def name_apart(documents: list[tuple[int, Any]], contents: FileContents) -> None:
    """Renames the actors whose names Toubib would refuse: namesakes, long names and names with commas."""
    actors = [one for _, one in documents if is_actor(one) and is_character(one)]
    written, taken = {fold(str(actor.get("name"))) for actor in actors}, set[str]()
    for actor in actors:
        given = printable(str(actor.get("name") or ""))
        name = printable(given.replace(",", " ").replace("，", " "))[:MAX_NAME]
        if fold(name) in taken:
            numbered = (f"{name[:_LONGEST_STEM]} ({number})" for number in count(2))
            name = next(one for one in numbered if fold(one) not in taken and fold(one) not in written)
        if name != given:
            contents.note("renamed", name)
        taken.add(fold(name))
        actor["name"] = name
