"""A puzzle, its rules, a game of it, and its file."""
