"""The whole space of states: counts, shortest solutions and the map."""
