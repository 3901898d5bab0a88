"""What a page of the tour is."""

from collections.abc import Callable
from typing import NamedTuple

CALLS_TOP = 388  # the picture ends here, and the calls that made it follow


class TourPage(NamedTuple):
    title: str
    draw: Callable[[], list[str]]  # returns the calls to show
    animate: Callable[[int], None] | None = None  # takes the frame's number
    take_key: Callable[[int], None] | None = None
