"""Long work, which runs in other processes so that no server waits for another."""
