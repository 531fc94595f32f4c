"""Reading whatever a program printed. Nothing here knows the rulebook, or what is right."""
