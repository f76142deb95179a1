"""Every sentence the bot says, in Fluent files: one folder a language, here and in each game."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

LANGUAGES = ("en", "fr")
# By game; the shared texts are under None.
FOLDERS: dict[str | None, Traversable] = {None: files(__name__)}
# In Fluent, an entry begins with its name at the start of a line, and another refers to it by that name in braces.
_ENTRY = re.compile(r"^(?=(-?[A-Za-z][\w-]*) *=)", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[A-Za-z][\w-]*)")


def add_locales(system: str, folder: Traversable) -> None:
    FOLDERS[system] = folder
    catalog.cache_clear()


@cache
def _sources(language: str, system: str | None) -> dict[str, str]:
    """Each entry of a folder as it is written, by its name."""
    found = (file for file in (FOLDERS[system] / language).iterdir() if file.name.endswith(".ftl"))
    _, *parts = _ENTRY.split("\n".join(file.read_text(encoding="utf-8") for file in found))
    return dict(zip(parts[::2], parts[1::2], strict=True))


class Catalog:
    """The texts of one language. Of two with the same key, the given game's wins, and then the shared one.

    A text is parsed when it is first asked for: parsing them all would double the time that it takes to start.
    """

    def __init__(self, language: str, system: str | None = None) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._messages: dict[str, Message] = {}
        self._remembered = lru_cache(maxsize=2000)(self._format)
        self._sources: dict[str, str] = {}
        for owner in reversed(dict.fromkeys((system, *FOLDERS))):
            self._sources |= _sources(language, owner)

    def _message(self, name: str) -> Message:
        if name not in self._messages:
            needed = [name]
            for entry in needed:
                self._bundle.add_resource(FluentParser(with_spans=False).parse(source := self._sources[entry]))
                needed += [one for one in _REFERENCE.findall(source) if one in self._sources and one not in needed]
            self._messages[name] = self._bundle.get_message(name)
        return self._messages[name]

    def has(self, key: str) -> bool:
        """`key` is a message, or `message.attribute`."""
        name, _, attribute = key.partition(".")
        return name in self._sources and (not attribute or attribute in self._message(name).attributes)

    def text(self, key: str, /, **values: str | int) -> str:
        """Formats a text. The result is cached, unless it may hold a user's words."""
        worded = any(isinstance(value, str) for value in values.values())
        return (self._format if worded else self._remembered)(key, **values)

    def _format(self, key: str, /, **values: str | int) -> str:
        if not self.has(key):
            raise KeyError(f"no {self.language} text for {key}")
        name, _, attribute = key.partition(".")
        message = self._message(name)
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
    """Reads the texts of every language now, so that the first command does not wait for that."""
    for language in LANGUAGES:
        catalog(language)
