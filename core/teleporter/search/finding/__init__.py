"""Searches that find a solution and shorten it. They prove nothing."""
