"""How a puzzle looks, for all that draw one: where things go, and their colours and icons."""
