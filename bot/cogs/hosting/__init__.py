"""The bot's process: starting, checking, and its chores."""
