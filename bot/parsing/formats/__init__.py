"""Uploaded files: our own exports, Foundry VTT actors and spreadsheet rosters."""
