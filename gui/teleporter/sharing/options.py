"""The kinds of file on offer for a puzzle, for a collection and for the map."""

from typing import NamedTuple


class ShareOption(NamedTuple):
    name: str
    icon: str
    extension: str
    purpose: str
    solution: str  # what including it does
    suffix: str = ""  # of the suggested file's name


class ShareChoice(NamedTuple):
    option: ShareOption
    whole_collection: bool = False
    with_solution: bool = False
    hints: bool = False


_MARKED = "It is marked. A large map then has only shortest solutions."

# fmt: off
PUZZLE_OPTIONS = (
    ShareOption("Web page", "web", ".html", "One file that plays offline, on a phone too.",
                "It is folded away, where any player can open it."),
    ShareOption("Paper", "printer-outline", ".pdf", "Board, rules, a mat and cards to cut out.",
                "It is on a sheet of its own, with any answer and closing message."),
    ShareOption("Statement", "text-box-outline", ".md", "The puzzle in words, for a post or a README.",
                "It is at the end, with any answer and closing message."),
    ShareOption("Board picture", "image-outline", ".png", "The start, with its title and rules.",
                "It is at the bottom, with any answer and closing message.", " board"),
)
BOOKLET = ShareOption("Booklet and key", "book-open-page-variant-outline", ".pdf",
                      "A file for players to print, and a second with the solutions.",
                      "The booklet holds no solution. The key is a file of its own: keep it from the players.")
# In the same order, so that each takes the place of its like.
COLLECTION_OPTIONS = (
    ShareOption("Web page", "web", ".html", "All the puzzles in one file, with an index and progress.",
                "They are folded away, where any player can open them."),
    BOOKLET,
    ShareOption("Statements", "text-box-outline", ".md", "The puzzles in words, for a post or a README.",
                "They are at the end, with any answers and closing messages."),
)
MAP_AS_SHOWN = ShareOption("Map as shown", "monitor-screenshot", ".png", "Just as the window shows it now.",
                           "The window marks the shortest solutions, so the picture does too.", " map")
MAP_OPTIONS = (
    ShareOption("Map picture", "graph-outline", ".svg", "Every state as a small board.", _MARKED, " map"),
    ShareOption("Map graph", "vector-polyline", ".dot", "States and swaps, for Graphviz.", _MARKED, " map"),
    MAP_AS_SHOWN,
)
# fmt: on
