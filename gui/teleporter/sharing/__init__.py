"""Handing a puzzle to people who have no Puzzlescope."""

from typing import Any

from gui.teleporter.sharing import action


def Sharing(page: Any, puzzles: Any, surveyor: Any, _board: Any, map_panel: Any) -> action.Sharing:
    return action.Sharing(page, puzzles, surveyor, map_panel)
