"""Cyberpunk-JdR D6: the "Blessure" chapter by Meujeu (rules C1 to C21), and our rulings on attacks and tests."""
