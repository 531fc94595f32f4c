"""Which iteration each grid and count of a log belongs to.

A grid tells its iteration by its side. A column of numbers takes its role and its numbering from how it agrees with
the right counts and sides. What is still wrong then is weighed against what is right.
"""
