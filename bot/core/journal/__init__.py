"""Writing a command down, with what undo needs, and taking entries out again."""
