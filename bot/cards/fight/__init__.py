"""The turn card, attacks, and a fight's account."""
