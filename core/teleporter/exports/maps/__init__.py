"""The map of states as a file."""
