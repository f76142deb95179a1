"""Sheets as people write them. What is not read literally is said, and what is in doubt is asked."""
