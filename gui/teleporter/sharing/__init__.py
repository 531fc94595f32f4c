"""Handing a puzzle to people who have no Puzzlescope."""
