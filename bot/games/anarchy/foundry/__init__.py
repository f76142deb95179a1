"""Actors exported from Foundry VTT's `anarchy` system."""
