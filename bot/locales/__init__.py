"""Every sentence the bot says, in Fluent files: one folder a language."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from threading import Lock

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

LANGUAGES = ("en", "fr")
# In the order a short game needs them: a file is parsed only when a key is not in those before it.
FILES = (
    "words",
    "sheet",
    "commands",
    "cards",
    "fight",
    "events",
    "refusals",
    "typing",
    "odds",
    "help",
    "service",
    "topics",
    "rules",
)


def source(language: str, name: str) -> str:
    return (files(__name__) / language / f"{name}.ftl").read_text(encoding="utf-8")


class Catalog:
    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._unread: Iterator[str] = iter(FILES)
        self._reading = Lock()
        self.text = lru_cache(maxsize=2048)(self._format)
        self.has = lru_cache(maxsize=2048)(self._has)

    def _has(self, key: str) -> bool:
        """`key` is a message, or `message.attribute`."""
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            with self._reading:
                while not self._bundle.has_message(name):
                    if (file := next(self._unread, None)) is None:
                        return False
                    self._bundle.add_resource(FluentResource(source(self.language, file)))
        return not attribute or attribute in self._bundle.get_message(name).attributes

    def has_word(self, key: str) -> bool:
        """Looks in words.ftl alone, so that a miss does not read every file."""
        return self.has("decimal-mark") and self._bundle.has_message(key)

    def _format(self, key: str, /, **values: str | int) -> str:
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
def catalog(language: str) -> Catalog:
    return Catalog(language)


def load_everything() -> None:
    """Spares the first command the wait."""
    for language in LANGUAGES:
        catalog(language).has("")
