"""A puzzle in forms that need no Puzzlescope."""
