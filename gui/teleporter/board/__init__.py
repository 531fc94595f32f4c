"""Camps, links and cards, and the gestures on them."""
