"""What a setter is told about a puzzle: its figures, ideas, faults and strips, and the words for them."""
