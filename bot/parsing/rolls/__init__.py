"""What /roll and /damage take."""
