"""Lower bounds on the swaps still needed. docs/solver.md says why each is admissible."""
