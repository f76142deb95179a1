"""What one command has loaded from the database, and what it did to it."""
