"""This is arithmetic on ranges of integers. A result is the true one, before any cut."""

from retro_maze.c import quotient

from ..facts import Interval

TRUTH = 0, 1


def join(one: Interval, other: Interval) -> Interval:
    return min(one[0], other[0]), max(one[1], other[1])


def magnitude(interval: Interval) -> int:
    return max(-interval[0], interval[1])


def binary(sign: str, left: Interval, right: Interval, longest_shift: int) -> Interval:
    (a, b), (c, d) = left, right
    if sign in ("<<", ">>") and not (c >= 0 and d <= longest_shift):
        c, d = 0, longest_shift
    match sign:
        case "+":
            return a + c, b + d
        case "-":
            return a - d, b - c
        case "*":
            return _spanning(a * c, a * d, b * c, b * d)
        case "<<":
            return _spanning(a << c, a << d, b << c, b << d)
        case ">>":
            return _spanning(a >> c, a >> d, b >> c, b >> d)
        case "/" if c > 0:
            return _spanning(*(quotient(top, bottom) for top in left for bottom in right))
        case "/":
            return (0, b) if a >= 0 and c >= 0 else (-magnitude(left), magnitude(left))
        case "%":
            most = max(magnitude(right) - 1, 0)
            return max(min(a, 0), -most), min(max(b, 0), most)
        case "&" if a >= 0 or c >= 0:
            return 0, min(high for low, high in (left, right) if low >= 0)
    size = 1 << max(
        max(b, d, 0).bit_length(), (-min(a, c, 0) - 1).bit_length() if min(a, c) < 0 else 0
    )
    return (0 if min(a, c) >= 0 else -size), size - 1


def _spanning(*values: int) -> Interval:
    return min(values), max(values)


def narrowed(own: Interval, sign: str, other: Interval) -> Interval | None:
    """What is left of `own` where `own <sign> other` holds, or None if it never does."""
    low, high = own
    if sign in ("<", "<=", "=="):
        high = min(high, other[1] - (sign == "<"))
    if sign in (">", ">=", "=="):
        low = max(low, other[0] + (sign == ">"))
    if sign == "!=" and other[0] == other[1]:
        low, high = low + (low == other[0]), high - (high == other[0])
    return (low, high) if low <= high else None
