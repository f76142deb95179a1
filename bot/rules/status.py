"""The public `status` object of the terminal and of exports."""

from bot.rules.sheets.character import Character


def status_of(
    character: Character, scene: str, *, acting: bool, figures: bool = True, master: Character | None
) -> dict[str, object]:
    """The object for one character. Without `figures`, it holds only what a player may know of an NPC."""
    sheet = character.body.sheet
    return {
        **character.status(figures=figures),
        "acting": acting,
        "side": character.side,
        "scene": scene,
        "notes": sheet.notes if figures else "",
        "counters": {one.name.lower(): one.value for one in sheet.counters if figures},
        "master": master.name if master else None,
    }
