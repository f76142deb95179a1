"""The rules of the games that are installed, and the stored values whose shape depends on the game."""

from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, SerializeAsAny, create_model

from bot.rules.settings import SharedSettings, SystemName
from bot.rules.sheets.body import Body
from bot.rules.system import System

# Filled by `bot.game.register`. The first is the game of a table that has not chosen one.
SYSTEMS: dict[SystemName, System[Any]] = {}


def default_system() -> SystemName:
    return next(iter(SYSTEMS))


def system_named(name: object) -> System[Any]:
    if not isinstance(name, str) or name not in SYSTEMS:
        raise ValueError(f"the game must be one of {', '.join(SYSTEMS)}")
    return SYSTEMS[name]


def settings_model(name: SystemName) -> type[SharedSettings]:
    """A table keeps the settings of every game, so that changing its game loses none. Its own game's come first."""
    return _joined(*dict.fromkeys(one.settings_model for one in (system_named(name), *SYSTEMS.values())))


@cache
def _joined(*models: type[SharedSettings]) -> type[SharedSettings]:
    own = [model for model in models if model is not SharedSettings]
    return create_model("Settings", __base__=(*own, SharedSettings))


def as_settings(name: SystemName, value: object) -> SharedSettings:
    return settings_model(name).model_validate(dict(value) if isinstance(value, SharedSettings) else value)


def as_body(value: object) -> object:
    return system_named(value.get("system")).body.model_validate(value) if isinstance(value, dict) else value


KnownSystem = Annotated[SystemName, AfterValidator(lambda name: system_named(name).name)]
AnyBody = Annotated[SerializeAsAny[Body], BeforeValidator(as_body)]
