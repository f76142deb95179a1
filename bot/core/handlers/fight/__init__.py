"""Combat: who is in it, whose turn it is, attacks, and the fight's account."""
