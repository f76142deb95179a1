"""Keeps the Python names of earlier releases working. Only `bot/__init__.py` imports this package."""
