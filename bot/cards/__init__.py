"""Puts outcomes into words. Importing a module registers its cards, so all of them are imported here."""

from importlib import import_module
from pkgutil import iter_modules

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
