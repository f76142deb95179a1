"""Nothing is written that cannot be read back. What is unreadable all the same is read as far as it goes."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from bot.rules.refusal import Refusal
from bot.rules.settings import SharedSettings, SystemName
from bot.rules.systems import settings_model
from bot.rules.table import Table


def require_readable(read: Callable[[str], object], stored: str) -> None:
    """Refuses data that could not be read back: models check their bounds on reading, and not on assignment."""
    try:
        read(stored)
    except ValidationError as error:
        path = error.errors(include_input=False)[0]["loc"]
        raise Refusal("out-of-range", text=".".join(part for part in path if isinstance(part, str))) from None


def fields_of(stored: str | bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(stored), dict):
            return found
    return {}


def salvaged(stored: str, system: SystemName, *, fighting: bool) -> Table:
    """A table from a damaged row: each field that is sound, and the default for the others."""
    found = fields_of(stored)
    if isinstance(settings := found.get("settings"), dict):
        found["settings"] = _sound(settings_model(system), settings)
    return Table.model_validate({"system": system, "combat": {} if fighting else None, **_sound(Table, found)})


def _sound(model: type[Table | SharedSettings], fields: dict[str, Any]) -> dict[str, Any]:
    sound = {}
    for name, value in fields.items():
        with suppress(ValidationError):
            model.model_validate({name: value})
            sound[name] = value
    return sound
