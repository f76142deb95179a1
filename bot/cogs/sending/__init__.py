"""Getting messages to Discord, and keeping posted ones true."""
