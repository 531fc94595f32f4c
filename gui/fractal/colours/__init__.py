"""The heatmap's colours: their menus, their legend, and choosing two of one's own."""
