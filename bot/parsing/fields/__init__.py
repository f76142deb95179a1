"""A sheet's stats, skills and weapons, one at a time."""
