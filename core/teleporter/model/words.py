"""Swaps and states in words."""

from core.teleporter.model.puzzle import Puzzle, State, Swap


def swap_words(puzzle: Puzzle, swap: Swap) -> str:
    return " ⇄ ".join(puzzle.items[item].name for item in swap)


def swap_in_prose(puzzle: Puzzle, swap: Swap) -> str:
    return " with ".join(puzzle.items[item].name for item in swap)


def camp_lines(puzzle: Puzzle, state: State) -> list[str]:
    return [
        f"{name}: {', '.join(item.name for item, at in zip(puzzle.items, state, strict=True) if at == camp)}"
        for camp, name in enumerate(puzzle.camps)
    ]


def listed(phrases: list[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))
