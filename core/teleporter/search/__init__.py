"""Shortest solutions, or proof that there is none."""
