"""Puts outcomes into words. Importing a module registers its cards, so all of them are imported here."""

from importlib import import_module
from pkgutil import walk_packages

for module in walk_packages(__path__, f"{__name__}."):
    import_module(module.name)
