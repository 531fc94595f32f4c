"""Making and changing puzzles."""
