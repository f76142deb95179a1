"""Initiative, turns and attacks."""
