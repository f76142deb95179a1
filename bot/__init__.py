"""Toubib: dice and wounds for Shadowrun Anarchy and Cyberpunk D6."""
