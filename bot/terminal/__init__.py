"""The same game with no Discord: a typed line becomes a request, and a card becomes text."""
