"""Dice, verdicts and called tests."""
