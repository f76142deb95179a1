"""The "Santé" chapter of a house-ruled Shadowrun Anarchy: rules A1 to A44."""
