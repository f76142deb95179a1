"""Values as bytes, to send them to a worker and back. Pickle cannot find the classes that are built at run time."""

import pickle
from functools import partial
from io import BytesIO
from typing import Any

from pydantic import BaseModel

from bot.requests import COMMANDS
from bot.rules.refusal import Refusal
from bot.rules.systems import SYSTEMS, settings_model


def _command(name: str) -> type[BaseModel]:
    return COMMANDS[name]


def _model_class(model: type[BaseModel]) -> str | tuple[Any, ...]:
    """How to pickle a model's class. Settings, and a command that several games extend, are built from each game's."""
    if COMMANDS.get(command := getattr(model, "command", "")) is model:
        return _command, (command,)
    for name in SYSTEMS:
        if settings_model(name) is model:
            return settings_model, (name,)
    return model.__qualname__


def _refusal(refusal: Refusal) -> tuple[Any, ...]:
    return partial(Refusal, refusal.reason, **refusal.values), ()


def pack(value: object) -> bytes:
    pickler = pickle.Pickler(packed := BytesIO(), pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {type(BaseModel): _model_class, Refusal: _refusal}
    pickler.dump(value)
    return packed.getvalue()


def unpack(packed: bytes) -> Any:
    return pickle.loads(packed)
