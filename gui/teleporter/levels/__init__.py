"""The bundled levels, and choosing one."""
