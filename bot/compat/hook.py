"""The import hook that serves `MOVED`. Each use of an old name gives a `DeprecationWarning`."""

import inspect
import sys
import warnings
from collections.abc import Callable, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from bot.compat.moved import MOVED, RENAMED_PARAMETERS

_OLD_MODULES = {old.partition(":")[0] for old in MOVED}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _OLD_MODULES:
            return None
        spec = PathFinder.find_spec(name, path)
        # The folder of a package that has moved may linger, empty, in a checkout.
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _Loader(None), is_package=True)
        spec.loader = _Loader(spec.loader)
        return spec


class _Loader(Loader):
    """Loads the module, if it still exists, and then lets it answer for the names that it has lost."""

    def __init__(self, usual: Loader | None) -> None:
        self._usual = usual

    def exec_module(self, module: ModuleType) -> None:
        if self._usual and module.__spec__:
            module.__loader__ = module.__spec__.loader = self._usual
            self._usual.exec_module(module)
        vars(module)["__getattr__"] = partial(_old_name, module.__name__)
        for old, new in MOVED.items():
            place, _, name = old.partition(":")
            owner, _, member = name.partition(".")
            if member and place == module.__name__:
                setattr(getattr(module, owner), member, _OldMember(old, new))


def _warn(old: str, new: str) -> None:
    warnings.warn(f"{old} is now {new}", DeprecationWarning, stacklevel=3)


def _old_name(module: str, name: str) -> Any:
    old = f"{module}:{name}"
    if f"{module}.{name}" in _OLD_MODULES:
        return import_module(f"{module}.{name}")
    if old in MOVED:
        _warn(old, MOVED[old])
        return _with_old_parameters(resolve_name(MOVED[old]))
    for place in () if name.startswith("__") else MOVED.get(module, "").split():
        if name in vars(home := import_module(place)):
            _warn(old, f"{place}:{name}")
            return _with_old_parameters(getattr(home, name))
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _OldMember:
    """A method or an attribute that a class has lost, served by a function or a property that takes its instance."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = old, new

    def __get__(self, instance: object, owner: type) -> Any:
        _warn(self._old, self._new)
        return resolve_name(self._new).__get__(instance, owner)


def _with_old_parameters(thing: Any) -> Any:
    if not inspect.isfunction(thing):
        return thing
    function: Callable[..., Any] = thing
    signature, old_names = inspect.signature(function), {new: old for old, new in RENAMED_PARAMETERS.items()}
    if old_names.keys().isdisjoint(signature.parameters):
        return function

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        return function(*arguments, **{RENAMED_PARAMETERS.get(name, name): value for name, value in named.items()})

    parameters = [one.replace(name=old_names.get(name, name)) for name, one in signature.parameters.items()]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call
