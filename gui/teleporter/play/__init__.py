"""Play mode: swapping, hints, the side panel and winning."""
