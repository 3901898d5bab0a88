"""Which pixels make up an ellipse, or an arc of one.

An offset is a point counted from the centre, with y pointing up. Angles are whole degrees,
anticlockwise from three o'clock.

The idea is the midpoint algorithm. Walk one quarter of the curve from twelve o'clock, a pixel at
a time, and keep a running `error`: how far outside the true curve the pixel is. At each step
there are two pixels to choose from, and the error says on which side of their midpoint the curve
passes. The other three quarters are mirror images.

Borland's oddity: an arc is the whole ellipse with the pixels outside its angles left out, and
the test for "outside" uses no angle, only a sum of x and y (see `bearing`).
"""

import math
from functools import lru_cache

from .page import Point, unsigned

# Sines are fixed-point numbers with 15 bits of fraction, cut toward zero. The rounding only
# keeps sin 30° from falling short of a half.
FRACTION_BITS = 15
SINES = [int(round(math.sin(math.radians(a)) * 2**FRACTION_BITS, 6)) for a in range(360)]
PRECISION = 100  # Borland keeps the ellipse's equation to two decimal places.
NEARLY_WHOLE = 350  # degrees


def offset_at(xradius: int, yradius: int, angle: int) -> Point:
    """The shift floors, so these points lean down and to the left of the true curve."""
    sine, cosine = SINES[angle % 360], SINES[(angle + 90) % 360]
    return (xradius * cosine) >> FRACTION_BITS, (yradius * sine) >> FRACTION_BITS


@lru_cache(maxsize=16)  # each quadrant of a sector asks again
def quarter(xradius: int, yradius: int) -> tuple[Point, ...]:
    """The offsets of the pixels from twelve o'clock to three. A radius of 0 counts as 1."""
    xradius, yradius = xradius or 1, yradius or 1
    # The curve is a·x² + b·y² = scale, and the error is the left side less the right.
    scale = PRECISION * max(xradius, yradius) ** 2
    a, b = scale // xradius**2, scale // yradius**2
    x, y = 0, yradius
    error = b * y * y - scale
    offsets = []

    # Where the curve is flat, always step right, and sometimes down too.
    while True:
        offsets.append((x, y))
        added_by_right, taken_by_down = a * (2 * x + 1), b * (2 * y - 1)
        x += 1
        error += added_by_right
        if 2 * error >= taken_by_down:
            y -= 1
            error -= taken_by_down
        if a * x >= b * y:  # the slope has reached 45°
            break

    # Where it is steep, always step down, and sometimes right too.
    while y >= 0:
        offsets.append((x, y))
        added_by_right, taken_by_down = a * (2 * x + 1), b * (2 * y - 1)
        y -= 1
        error -= taken_by_down
        if error + added_by_right // 2 <= 0:
            x += 1
            error += added_by_right
    return tuple(offsets)


def arc_offsets(xradius: int, yradius: int, start: int, end: int) -> list[Point]:
    """The ellipse's pixels from one angle round to another, in the order that Borland plots."""
    end_point = offset_at(xradius, yradius, end)
    first, last = bearing(offset_at(xradius, yradius, start)), bearing(end_point)
    sweep = unsigned(end - start)  # an end below the start counts as a very long way round
    # Ends that meet mean a tiny arc or a whole one, and only the sweep can tell which.
    if sweep < 2 or (first == last and sweep < NEARLY_WHOLE):
        return [end_point]

    whole = []
    for x, y in quarter(xradius, yradius):
        whole += [(x, -y), (-x, -y), (x, y), (-x, y)]
    if first < last:
        return [offset for offset in whole if first <= bearing(offset) <= last]
    # The arc passes through three o'clock, where bearings start again.
    return [offset for offset in whole if bearing(offset) >= first or bearing(offset) <= last]


def bearing(offset: Point) -> tuple[int, int]:
    """Borland's stand-in for an angle: the quadrant, then a sum that grows along the curve."""
    x, y = offset
    if x >= 0 and y >= 0:
        return 1, y - x
    if x < 0 and y >= 0:
        return 2, -x - y
    if x < 0 and y < 0:
        return 3, x - y
    return 4, x + y
