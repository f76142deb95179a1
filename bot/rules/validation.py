"""Turning a model's complaint into a refusal that names the field and its bound."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from bot.rules.refusal import Refusal

M = TypeVar("M", bound=BaseModel)


def checked(model: type[M], values: Mapping[str, object], *, field_word: str) -> M:
    """Validates the values, or refuses the first bad one. `field_word` is "stat", "option" or "setting"."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
    field, bounds = (field_word, str(fault["loc"][0])), fault.get("ctx", {})
    match fault["type"]:
        case "missing":
            raise Refusal(f"missing-{field_word}", field=field)
        case "less_than_equal":
            raise Refusal("too-high", field=field, limit=bounds["le"])
        case "greater_than_equal":
            raise Refusal("too-low", field=field, limit=bounds["ge"])
        case "greater_than":
            raise Refusal("not-above", field=field, limit=bounds["gt"])
        case "string_too_long":
            raise Refusal("too-long", field=field, limit=bounds["max_length"])
        case "int_from_float" | "int_parsing" | "int_type":
            raise Refusal("not-whole", field=field, text=str(fault["input"]))
        case _:
            raise Refusal("bad-value", field=field, text=str(fault["input"]))
