"""qsort and bsearch. The comparison gets two addresses."""

from collections.abc import Callable
from functools import cmp_to_key
from typing import Any

from .arrays import Address

Comparison = Callable[[Any, Any], int]


def qsort(items: Address, count: int, size: int, compare: Comparison) -> None:
    """Items that compare equal keep their order, which Turbo C's did not promise."""
    addresses = sorted((items + index for index in range(count)), key=cmp_to_key(compare))
    kind = items.item
    values = [kind.stored(kind.blank(), address.value) for address in addresses]
    for index, value in enumerate(values):
        items[index] = value


def bsearch(key: Any, items: Address, count: int, size: int, compare: Comparison) -> Address | None:
    low, high = 0, count
    while low < high:
        middle = (low + high) // 2
        order = compare(key, items + middle)
        if order == 0:
            return items + middle
        low, high = (low, middle) if order < 0 else (middle + 1, high)
    return None
