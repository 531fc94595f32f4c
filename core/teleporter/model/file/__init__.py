"""Puzzles as TOML."""
