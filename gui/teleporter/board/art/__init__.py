"""How each thing on a board is painted, in board units, on any painter."""
