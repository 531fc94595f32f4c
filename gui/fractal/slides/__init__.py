"""The lesson as slides, drawn by the same code for the window and for files."""
