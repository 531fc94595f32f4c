"""Deals a fresh puzzle of a given grade from a themed cast."""
