"""The heatmap and its controls: panning, zooming, the minimap and the iteration slider."""
