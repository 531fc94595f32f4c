"""The teleporter as an incremental answer set program."""

import itertools

import clingo

from tests.twins.teleporter import Oracle


class Task:
    def __init__(self, text):
        self.oracle = o = Oracle(text)
        names = list(o.items)
        self.items, self.camps, self.links = range(len(names)), range(len(o.camps)), o.links
        self.start = [next(c for c, camp in enumerate(o.start) if n in camp) for n in names]
        self.goal = {
            i: o.camps.index(o.items[n]["destination"]) for i, n in enumerate(names) if "destination" in o.items[n]
        }
        self.clashes = [(i, j) for i, j in itertools.combinations(self.items, 2) if not o.calm([names[i], names[j]])]


def with_clingo(task):
    facts = [f"at({i},{c},0)." for i, c in enumerate(task.start)] + [f"goal({i},{c})." for i, c in task.goal.items()]
    facts += [f"clash({i},{j})." for i, j in task.clashes] + [f"link({a},{b})." for a, b in task.links]
    control = clingo.Control(["--warn=none"])
    control.add("base", [], " ".join(facts))
    control.add(
        "step",
        ["t"],
        """
        1 { use(A,B,t) : link(A,B) } 1.
        1 { go(I,B,t) : at(I,A,t-1) } 1 :- use(A,B,t).
        1 { go(I,A,t) : at(I,B,t-1) } 1 :- use(A,B,t).
        moved(I,t) :- go(I,_,t).
        at(I,C,t) :- go(I,C,t).
        at(I,C,t) :- at(I,C,t-1), not moved(I,t).
        :- clash(I,J), at(I,C,t), at(J,C,t).""",
    )
    control.add("check", ["t"], "#external last(t). :- last(t), goal(I,C), not at(I,C,t).")
    control.ground([("base", [])])
    moves = 0
    while True:
        t = [clingo.Number(moves)]
        control.ground([("step", t)] * (moves > 0) + [("check", t)])
        control.assign_external(clingo.Function("last", t), True)
        if control.solve().satisfiable:
            return moves
        control.release_external(clingo.Function("last", t))
        moves += 1
