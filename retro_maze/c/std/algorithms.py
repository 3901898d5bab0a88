"""algorithm and numeric. A range runs from one iterator or address up to another."""

import operator
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import cmp_to_key
from itertools import groupby
from typing import Any

from ..kinds import Scalar, kind_of

Less = Callable[[Any, Any], object]
Test = Callable[[Any], object]


def each_of(first: Any, stop: Any) -> list[Any]:
    return [first[index] for index in range(stop - first)]


def values_of(first: Any, stop: Any, item: Any = None) -> list[Any]:
    """Copies of the items."""
    return list(map(kind_of(item or first.item).copied, each_of(first, stop)))


def _store(first: Any, values: Iterable[Any]) -> Any:
    """Gives the place after the last."""
    for value in values:
        first[0], first = value, first + 1
    return first


def ordered_by(less: Less) -> Callable[[Any], Any]:
    """A key for Python's sorting, which only asks what is less."""
    return cmp_to_key(lambda one, other: -1 if less(one, other) else 0)


def sort(first: Any, stop: Any, less: Less = operator.lt) -> None:
    _store(first, sorted(values_of(first, stop), key=ordered_by(less)))


def sort_list(items: Any, less: Less = operator.lt) -> None:
    ordered = sorted(items, key=ordered_by(less))
    items.clear()
    items.extend(ordered)


def reverse(first: Any, stop: Any) -> None:
    _store(first, reversed(values_of(first, stop)))


def fill(first: Any, stop: Any, value: Any) -> None:
    _store(first, [value] * (stop - first))


def copy_to(first: Any, stop: Any, target: Any) -> Any:
    return _store(target, values_of(first, stop))


def transform(first: Any, stop: Any, target: Any, change: Test) -> Any:
    return _store(target, map(change, each_of(first, stop)))


def for_each(first: Any, stop: Any, action: Test) -> None:
    for item in each_of(first, stop):
        action(item)


def iota(first: Any, stop: Any, start: int) -> None:
    _store(first, range(start, start + (stop - first)))


def find_if(first: Any, stop: Any, test: Test) -> Any:
    items = enumerate(each_of(first, stop))
    return first + next((index for index, item in items if test(item)), stop - first)


def find(first: Any, stop: Any, value: Any) -> Any:
    return find_if(first, stop, lambda item: item == value)


def count_if(first: Any, stop: Any, test: Test) -> int:
    return sum(bool(test(item)) for item in each_of(first, stop))


def count(first: Any, stop: Any, value: Any) -> int:
    return each_of(first, stop).count(value)


def accumulate(first: Any, stop: Any, total: Any, kind: Any) -> Any:
    """The sum keeps the type of its start, at every step."""
    scalar: Any = kind_of(kind)
    for item in each_of(first, stop):
        total = scalar.convert(total + item)
    return total


def min_element(first: Any, stop: Any, less: Less = operator.lt) -> Any:
    keys = list(map(ordered_by(less), each_of(first, stop)))
    return first + min(range(len(keys)), key=keys.__getitem__, default=0)


def max_element(first: Any, stop: Any, less: Less = operator.lt) -> Any:
    return min_element(first, stop, lambda one, other: less(other, one))


def lower_bound(first: Any, stop: Any, value: Any) -> Any:
    return first + bisect_left(each_of(first, stop), value)


def upper_bound(first: Any, stop: Any, value: Any) -> Any:
    return first + bisect_right(each_of(first, stop), value)


def remove_if(first: Any, stop: Any, test: Test) -> Any:
    return _store(first, [item for item in values_of(first, stop) if not test(item)])


def remove_value(first: Any, stop: Any, value: Any) -> Any:
    return remove_if(first, stop, lambda item: item == value)


def unique(first: Any, stop: Any) -> Any:
    return _store(first, [item for item, _ in groupby(values_of(first, stop))])


def next_permutation(first: Any, stop: Any) -> bool:
    items = values_of(first, stop)
    pivot = max((at for at in range(len(items) - 1) if items[at] < items[at + 1]), default=-1)
    if pivot >= 0:
        larger = max(at for at in range(len(items)) if items[pivot] < items[at])
        items[pivot], items[larger] = items[larger], items[pivot]
    _store(first, items[: pivot + 1] + items[pivot + 1 :][::-1])
    return pivot >= 0


def exchange(one: Any, other: Any, item: Any) -> None:
    """`swap`, of two objects or of what two addresses hold."""
    kind: Any = kind_of(item)
    if isinstance(kind, Scalar):
        one[0], other[0] = other[0], one[0]
    else:
        kept = kind.copied(one)
        kind.assign(one, other)
        kind.assign(other, kept)
