"""Making a collection from the window: adding the open puzzle, beginning the next, and arranging them."""
