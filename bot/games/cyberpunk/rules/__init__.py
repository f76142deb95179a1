"""The "Blessure" chapter of Cyberpunk-JdR D6, by Meujeu: rules C1 to C21."""
