"""Characters and NPCs: making them, changing them, and their files."""
