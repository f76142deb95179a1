"""One frozen model a command: its options, their bounds, and who may send it."""

from collections.abc import Iterable
from importlib import import_module
from pkgutil import iter_modules

from pydantic import create_model

from bot.requests import bestiary, care, characters, controls, gm, hazards, play, recap, rolls, scenes, start, table
from bot.requests.base import Request, requests_in
from bot.requests.controls.base import CONTROLS, Control
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

_COMMAND_MODULES = (start, rolls, play, care, characters, table, scenes, recap, hazards, bestiary, gm)
_CONTROL_MODULES = (import_module(f"{controls.__name__}.{found.name}") for found in iter_modules(controls.__path__))
_SHARED = {one.command: one for one in requests_in(*_COMMAND_MODULES)}
CONTROLS.update({one.command: one for one in requests_in(*_CONTROL_MODULES) if issubclass(one, Control)})
# By game, the commands and controls that it adds or extends.
_OWN: dict[SystemName, dict[str, type[Request]]] = {}

# Every command as Discord and the terminal offer it, with the options that any game gives it.
COMMANDS: dict[str, type[Request]] = dict(_SHARED)


def add_requests(system: SystemName, requests: Iterable[type[Request]]) -> None:
    _OWN[system] = {request.command: request for request in requests}
    for command, request in _OWN[system].items():
        if issubclass(request, Control):
            CONTROLS.setdefault(command, request)
        elif issubclass(request, known := COMMANDS.get(command, Request)):
            COMMANDS[command] = request
        else:
            COMMANDS[command] = create_model(request.__name__, __base__=(known, request))


def commands_of(system: SystemName) -> dict[str, type[Request]]:
    own = _OWN.get(system, {})
    return {command: request for command, request in (_SHARED | own).items() if command in COMMANDS}


def takes(system: SystemName, command: str, name: str) -> bool:
    """Whether the game has this command, and this option of it."""
    request = _OWN.get(system, {}).get(command) or _SHARED.get(command)
    option = request.options().get(name) if request else None
    return option is not None and (option.only in (None, system) or name in SYSTEMS[system].options)


def for_game(system: SystemName, request: Request) -> Request:
    """The request as this game declares it. A command or an option that is only another game's is refused."""
    command, is_control = request.command, isinstance(request, Control)
    own = _OWN.get(system, {}).get(command) or _SHARED.get(command)
    if request.only and own is None:
        raise (
            Refusal("stale-button")
            if is_control
            else Refusal("command-of-other-system", command=command, system=request.only)
        )
    for name in () if is_control else request.model_fields_set:
        option, value = request.options().get(name), getattr(request, name)
        # A field that no game takes is not typed: a form has filled it.
        if not takes(system, command, name) and (others := [one for one in SYSTEMS if takes(one, command, name)]):
            raise Refusal("option-of-other-system", option=name, system=others[0])
        if option and option.group and value not in (None, *SYSTEMS[system].choices.get(option.group, ())):
            other = next(one.name for one in SYSTEMS.values() if value in one.choices.get(option.group, ()))
            raise Refusal("choice-of-other-system", text=value, system=other)
    if request.only is None or own is None or own is type(request):
        return request
    return own.model_validate({name: getattr(request, name) for name in request.model_fields_set})
