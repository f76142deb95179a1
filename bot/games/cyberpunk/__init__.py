"""Cyberpunk D6."""
