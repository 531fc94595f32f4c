"""The heatmap and what steers it."""
