"""Searches that raise the lower bound, and so prove a solution shortest or a puzzle unsolvable."""
