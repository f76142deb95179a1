"""Foundry's JSON, in which any value may be missing or of another type."""

from typing import Any

from bot.parsing.words import number
from bot.rules.folding import fold
from bot.rules.refusal import Refusal

Json = dict[str, Any]


def at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def body_of(document: Any) -> Json:
    """A document's fields: under `system` from Foundry 10 on, and under `data` before."""
    return next((body for key in ("system", "data") if isinstance(body := at(document, key), dict)), {})


def objects(value: Any) -> list[Json]:
    """The objects in a list, which Foundry's forms sometimes save as an object with numbered keys."""
    entries = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [entry for entry in entries if isinstance(entry, dict)]


def keyword(value: Any) -> str:
    return fold(value).strip(" .") if isinstance(value, str) else ""


def is_set(value: Any) -> bool:
    return keyword(value) not in ("", "false", "no", "0") if isinstance(value, str) else bool(value)


def is_figure(value: Any) -> bool:
    return not isinstance(value, dict | list) and number(str(value)) is not None


def figure(value: Any, stat: str) -> int | float:
    if value is None or value == "":
        return 0
    found = None if isinstance(value, dict | list) else number(str(value))
    if found is None:
        raise Refusal("not-a-number", field=("stat", stat), text="…" if isinstance(value, dict | list) else str(value))
    return found
