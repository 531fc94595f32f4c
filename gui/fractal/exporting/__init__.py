"""Exporting from the Fractal page: the menu entries, the dialog and its preview."""
