"""The bundled levels, choosing one, and Another puzzle."""
