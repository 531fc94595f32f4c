"""Collections and their levels: browsing, choosing and collecting them, and Another puzzle."""
