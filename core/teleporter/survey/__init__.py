"""Measures a puzzle: its states, shortest solutions, plans and grade, and what each rule does."""
