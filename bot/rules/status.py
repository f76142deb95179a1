"""The public `status` object of the terminal and of exports."""

from bot.rules.sheets.character import Character


def status_of(character: Character, scene: str, *, acting: bool, figures: bool = True) -> dict[str, object]:
    """Without `figures`, it is what a player may know of an NPC."""
    notes = character.body.sheet.notes if figures else ""
    return {
        **character.status(figures=figures),
        "acting": acting,
        "side": character.side,
        "scene": scene,
        "notes": notes,
    }
