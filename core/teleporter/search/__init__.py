"""Searches for a shortest solution, or for proof that there is none."""
