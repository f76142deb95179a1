"""Playing a step on a character, and playing it again when a point is spent."""
