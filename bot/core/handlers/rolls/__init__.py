"""Dice and tests: free rolls, saved rolls, and the tests that the GM calls for."""
