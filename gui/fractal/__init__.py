"""The Fractal page."""
