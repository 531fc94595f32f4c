"""The map in Graphviz's language."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from core.teleporter.exports.markup import escaped
from core.teleporter.model.swaps import camp_lines
from core.teleporter.survey.state_map import StateMap

_PIECE = 1000  # characters; Graphviz refuses a quoted string of over 16 kB, but joins shorter ones
_START, _GOAL = ', fillcolor="#ebe8fd", penwidth=2', ', fillcolor="#ffe9b8", peripheries=2'


def map_as_dot(state_map: StateMap, solution: Sequence[int] = ()) -> str:
    """A node for each state, with its layer, and an edge for each swap. `solution` is the states of one to mark."""
    puzzle, graph = state_map.puzzle, state_map.graph
    lines = [
        "graph states {",
        f'  graph [label="{_quoted(puzzle.title)}", labelloc=t, rankdir=LR, ranksep=1.2, fontname="sans-serif"];',
        '  node [shape=box, style="rounded,filled", fillcolor=white, fontname="sans-serif", fontsize=10];',
        '  edge [color="#a6a9bb"];',
    ]
    goals, marked = set(graph.goals.tolist()), set(pairwise(solution))
    for number, (state, layer) in enumerate(zip(state_map.states, graph.layer.tolist(), strict=True)):
        camps = [f"{_quoted(line)}\\l" for line in camp_lines(puzzle, state)]
        label = ('" + "' if sum(map(len, camps)) > _PIECE else "").join(camps)
        look = (_START if number == 0 else "") + (_GOAL if number in goals else "")
        lines.append(f'  s{number} [label="{label}", swaps={layer}{look}];')
    level = (np.diff(graph.layer[graph.edges]).ravel() == 0).tolist()
    for (near, far), is_level in zip(graph.edges.tolist(), level, strict=True):
        # With only the edges between layers to rank by, Graphviz draws each layer as a column.
        look = ' [color="#a86500", penwidth=3]' if (near, far) in marked else " [constraint=false]" * is_level
        lines.append(f"  s{near} -- s{far}{look};")
    return "\n".join([*lines, "}\n"])


def _quoted(text: str) -> str:
    """For use between quotes. Graphviz reads entities in a label, and gives a backslash meanings of its own."""
    pieces = (escaped(text[k : k + _PIECE]) for k in range(0, len(text), _PIECE))
    return '" + "'.join(pieces).replace("\\", "\\\\").replace("&#x27;", "'")
