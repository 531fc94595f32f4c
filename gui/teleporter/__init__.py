"""The Teleporter page."""
