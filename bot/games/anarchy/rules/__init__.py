"""A house-ruled Shadowrun Anarchy: its tests, its fights and its "Santé" chapter (rules A1 to A62)."""
