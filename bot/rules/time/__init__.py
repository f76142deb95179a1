"""Round ends and time skips."""
