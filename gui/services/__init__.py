"""Background jobs, recovery after a crash, and settings."""
