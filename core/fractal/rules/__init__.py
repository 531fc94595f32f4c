"""Patterns, blocks and rulebooks: reading, applying, editing and generating them."""
