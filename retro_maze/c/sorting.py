"""qsort and bsearch. The comparison gets two addresses."""

from collections.abc import Callable
from typing import Any

from .arithmetic import CHAR
from .arrays import Address
from .kinds import Aggregate
from .pointers import as_struct, cast
from .structs import Struct

Comparison = Callable[[Any, Any], int]


class Items:
    def __init__(self, start: Any, size: int, compare: Comparison) -> None:
        is_typed = isinstance(start, Address) and start.item.size == size
        self.start: Address = start if is_typed else cast(start, CHAR, size)
        self._compare = compare

    def compare(self, one: int, other: int) -> int:
        return self._compare(self.start + one, self.start + other)

    def swap(self, one: int, other: int) -> None:
        start, kept = self.start, self.start[one]
        if isinstance(start.item, Aggregate):
            start.item.assign(kept := start.item.blank(), start[one])
        start[one], start[other] = start[other], kept

    def put_in_order(self, one: int, other: int) -> bool:
        if is_out_of_order := self.compare(one, other) > 0:
            self.swap(one, other)
        return is_out_of_order


def qsort(start: Any, count: int, size: int, compare: Comparison) -> None:
    """Quicksort round the middle of three. Equal items end in the order that Turbo C gave them."""
    items, waiting = Items(start, size, compare), [(0, count)]
    while waiting:
        first, stop = waiting.pop()
        middle, last = first + (stop - first) // 2, stop - 1
        if stop - first == 2:
            items.put_in_order(first, last)
        elif stop - first > 2:
            items.put_in_order(middle, last)
            if not items.put_in_order(middle, first):
                items.put_in_order(first, last)
            if stop - first == 3:
                items.swap(first, middle)
            else:
                smaller, larger = _partition(items, first, last)
                waiting += [(first, first + smaller), (larger, stop)]


def _partition(items: Items, pivot: int, right: int) -> tuple[int, int]:
    """How many items are less than the pivot, which stands first, and where the larger start."""
    left = equals_end = pivot + 1
    while left < right or left == pivot + 1:
        while (order := items.compare(left, pivot)) <= 0:
            if order == 0:
                items.swap(left, equals_end)
                equals_end += 1
            if left >= right:
                break
            left += 1
        while left < right and (order := items.compare(pivot, right)) < 0:
            right -= 1
        if left < right:
            items.swap(left, right)
            if order:
                left, right = left + 1, right - 1
        elif left == pivot + 1:
            break
    left += items.compare(left, pivot) <= 0
    for step in range(min(equals_end - pivot, left - equals_end)):
        items.swap(pivot + step, left - 1 - step)
    return left - equals_end, left


def bsearch(key: Any, start: Any, count: int, size: int, compare: Comparison) -> Address | None:
    items, low, high = Items(start, size, compare).start, 0, count
    while low < high:
        middle = (low + high) // 2
        order = compare(key, items + middle)
        if order == 0:
            return items + middle
        low, high = (low, middle) if order < 0 else (middle + 1, high)
    return None


def with_structs(compare: Comparison, item: type[Struct]) -> Comparison:
    """For a comparison that takes two structs, and not their addresses."""
    return lambda one, other: compare(as_struct(one, item), as_struct(other, item))
