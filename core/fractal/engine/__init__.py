"""Counts and cells at any iteration, from a substitution system."""
