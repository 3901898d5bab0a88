"""A plain list, at a place where its index might stray. Translations of release 1.0 use it."""

from collections import defaultdict
from typing import Any

from .storage import SPARE, warn_of_stray_index

MOST_STRAYED = 64
# For each list whose index has strayed, by its id: the list, and the spare items round it.
_strayed: dict[int, tuple[list[Any], dict[int, Any]]] = {}


class checked:
    """`checked(grid)[y][x]` follows an array's rules, so past a row lies the next."""

    def __init__(self, rows: list[Any], indexes: tuple[int, ...] = ()) -> None:
        self._rows, self._indexes = rows, indexes
        self._lengths = [len(rows)]
        while isinstance(rows[0], list):
            rows = rows[0]
            self._lengths.append(len(rows))

    def __getitem__(self, index: int) -> Any:
        if len(self._indexes) + 1 < len(self._lengths):
            return checked(self._rows, (*self._indexes, index))
        row, place = self._find(index)
        return row[place]

    def __setitem__(self, index: int, value: Any) -> None:
        row, place = self._find(index)
        row[place] = value

    def _find(self, last: int) -> tuple[Any, int]:
        carry, places = 0, list[int]()
        for index, length in zip((last, *self._indexes[::-1]), self._lengths[::-1], strict=True):
            carry, place = divmod(index + carry, length)
            places.append(place)
        if carry:
            warn_of_stray_index()
            for place, length in zip(places[::-1], self._lengths, strict=True):
                carry = carry * length + place
            return _spare_of(self._rows), min(max(carry, -SPARE), SPARE)
        row = self._rows
        for place in places[:0:-1]:
            row = row[place]
        return row, places[0]


def _spare_of(rows: list[Any]) -> dict[int, Any]:
    """A list cannot hold them itself. Only those of the lists that strayed last are kept."""
    entry = _strayed[id(rows)] = _strayed.pop(id(rows), (rows, defaultdict(int)))
    if len(_strayed) > MOST_STRAYED:
        del _strayed[next(iter(_strayed))]
    return entry[1]
