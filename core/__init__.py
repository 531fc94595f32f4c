"""Rules, solvers and file formats. Never imports Qt."""

__version__ = "0.3.1"
