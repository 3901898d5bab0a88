"""How wide the numbers of printf and scanf are, and how a real is written."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

LENGTH = "(ll|I64|hh|[hlLz]?)"  # of a conversion


class NumberStyle(NamedTuple):
    is_cut: bool  # to the width of its type; else it is Python's, and endless
    bits: Mapping[str, int]  # by the length in a conversion
    real_text: Callable[[float, str, str, int, int], str] | None = None  # else it is Turbo C's

    def bits_of(self, length: str) -> int:
        return self.bits.get(length, self.bits[""])


PYTHONS = NumberStyle(False, {"": 16, "l": 32, "ll": 32})
SIXTEEN_BITS = PYTHONS._replace(is_cut=True)
