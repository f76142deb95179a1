"""Dice, the rolls made with them, and their exact odds."""
