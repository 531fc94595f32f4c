"""The Fractal page's dialogs."""
