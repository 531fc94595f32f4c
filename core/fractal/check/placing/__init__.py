"""Which iteration each grid and count of a log belongs to.

A right grid tells its iteration by its side, and a right count by its value. The rest are placed by the program's
own numbering, which may begin at 0 or 1, or else by their order.
"""
