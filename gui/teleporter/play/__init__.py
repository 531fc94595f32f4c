"""Playing: hints, results and levels."""
