"""Checking what a solver's program printed."""
