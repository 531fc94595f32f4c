"""Choosing, making and editing rulebooks: the gallery, motifs, Surprise me and the Rules tab."""
