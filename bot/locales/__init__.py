"""Every sentence the bot says, in Fluent files: one folder a language, here and in each game."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number
from fluent.syntax.ast import Resource

LANGUAGES = ("en", "fr")
# By game; the shared texts are under None.
FOLDERS: dict[str | None, Traversable] = {None: files(__name__)}


def add_locales(system: str, folder: Traversable) -> None:
    FOLDERS[system] = folder
    catalog.cache_clear()


@cache
def resources(language: str, system: str | None) -> list[Resource]:
    found = sorted((FOLDERS[system] / language).iterdir(), key=lambda file: file.name)
    return [FluentResource(file.read_text(encoding="utf-8")) for file in found if file.name.endswith(".ftl")]


class Catalog:
    """The texts of one language. Of two with the same key, the given game's wins, and then the shared one."""

    def __init__(self, language: str, system: str | None = None) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for owner in dict.fromkeys((system, *FOLDERS)):
            for resource in resources(language, owner):
                self._bundle.add_resource(resource)

    def has(self, key: str) -> bool:
        """`key` is a message, or `message.attribute`."""
        name, _, attribute = key.partition(".")
        return self._bundle.has_message(name) and (
            not attribute or attribute in self._bundle.get_message(name).attributes
        )

    def text(self, key: str, /, **values: str | int) -> str:
        if not self.has(key):
            raise KeyError(f"no {self.language} text for {key}")
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        # Numbers are written as they would be typed, with no thousands separator.
        arguments = {
            name: fluent_number(value, useGrouping=False) if isinstance(value, int) else value
            for name, value in values.items()
        }
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise KeyError(f"{self.language} text {key}: {errors[0]}")
        return str(text)


@cache
def catalog(language: str, system: str | None = None) -> Catalog:
    return Catalog(language, system)


def load_everything() -> None:
    """Spares the first command the wait."""
    for language in LANGUAGES:
        catalog(language)
