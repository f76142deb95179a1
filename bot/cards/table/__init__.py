"""The welcome card, settings, scenes, status, recaps and help."""
