"""The async rules core: load, authorise, apply, commit. Discord and the terminal both come through here."""
