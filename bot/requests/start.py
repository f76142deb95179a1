"""/start, and the controls of the welcome card."""
