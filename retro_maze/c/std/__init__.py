"""What today's C++ has, as MinGW gives it. A translation for that compiler imports it.

A `vector` is a `list`, a `map` a `dict` and a `string` a `str`, so most of their work is Python's.
"""

from typing import TYPE_CHECKING

from retro_maze.bgi.exports import public_names

# fmt: off
# isort: off
from operator import gt as greater, lt as less
from .algorithms import (
    accumulate, copy_to, count, count_if, each_of, exchange, fill, find, find_if, for_each, iota,
    lower_bound, max_element, min_element, next_permutation, ordered_by, remove_if, remove_value,
    reverse, sort, sort_list, transform, unique, upper_bound, values_of,
)
from .containers import (
    Pair, addresses, begin, end, end_of_letters, entries, erase, erase_key, find_key, having,
    insert, insert_entry, insert_sorted, letters, mapping, new_map, place_in, queue, repeated,
    resize, set_of, vector,
)
from .maths import (
    acos, asin, cbrt, ceil, cosh, divided, exp, floor, fmod, log, log2, log10, pow, round, sin, cos,
    sinh, sqrt, tan, trunc,
)
from .numbers import int32, long_long, unsigned32, unsigned_long_long
from .process import (
    clock, file_bytes, new_file, spin, spinning, strcmp, system, use_mingw,
)
from .streams import (
    Stream, bgiout, boolalpha, cerr, cin, cout, defaultfloat, fixed, fstream, ifstream, internal,
    istringstream, left, noboolalpha, noshowpoint, noshowpos, noskipws, skipws,
    ofstream, ostringstream, right,
    scientific, showpoint, showpos, stringstream, truth, uppercase,
)
from .texts import (
    character, codes, found_in, last_letter, letter_at, replaced, resized, spliced, stod, stoi,
    substr, to_string, without_last,
)
# fmt: on

if not TYPE_CHECKING:
    __all__ = public_names(globals())
