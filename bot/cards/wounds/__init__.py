"""Care cards and prognoses."""
