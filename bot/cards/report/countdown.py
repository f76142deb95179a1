"""How long a state has left, for a line that sums a character up."""

from bot.cards.looks import LOOKS
from bot.cards.writer import Writer
from bot.rules.sheets.character import Character


def countdown(writer: Writer, character: Character) -> str | None:
    """Their state with its duration, if it runs out and this reader may know when."""
    if character.fate or writer.sees_characters(character) != "open":
        return None
    return LOOKS[character.body.system].countdown(character.body, bool(character.seat and character.seat.acted), writer)
