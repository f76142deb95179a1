"""Lets the shared file reader recognise and read Foundry's files."""

from typing import Any

from bot.games.anarchy.foundry.actors import is_actor, read_actor
from bot.games.anarchy.foundry.world import is_world, living, name_apart
from bot.parsing.formats.contents import FileContents
from bot.parsing.syntax import Numbered
from bot.rules.limits import MAX_CHARACTERS
from bot.rules.refusal import Refusal


class Foundry:
    def rows(self, documents: list[Numbered], contents: FileContents) -> list[Numbered] | None:
        if not is_world(documents):
            return None
        if len(actors := living(documents)) > MAX_CHARACTERS:
            raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
        name_apart(actors, contents)
        return actors

    def recognises(self, document: Any) -> bool:
        return is_actor(document)

    def read(self, document: Any, contents: FileContents) -> None:
        read_actor(document, contents)
