"""Shadowrun Anarchy."""
