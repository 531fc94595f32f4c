"""Another puzzle: a themed cast, dealt afresh to a grade."""
