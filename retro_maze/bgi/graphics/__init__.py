"""The 83 functions of graphics.h.

Coordinates count from the viewport's corner. Like C's int parameters, arguments are cut toward
zero. A call that fails changes nothing and leaves its code for graphresult.
"""
