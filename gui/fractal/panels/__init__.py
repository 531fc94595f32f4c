"""The panels beside the heatmap."""
