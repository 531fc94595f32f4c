"""The map of states."""
