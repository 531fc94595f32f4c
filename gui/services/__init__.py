"""What pages rely on: background jobs, recovery after a crash, settings, and watching a file."""
