"""The table itself: starting, settings, scenes, status, recaps, requests to the GM and help."""
