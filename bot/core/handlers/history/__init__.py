"""The past: undo, the history, and erasing what is kept about someone."""
