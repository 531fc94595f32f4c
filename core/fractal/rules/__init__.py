"""Patterns, blocks and the rulebook: reading it, stepping by it, editing it."""
