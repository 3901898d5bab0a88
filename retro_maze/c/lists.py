"""A plain list, at the odd place where its index might stray."""

from typing import Any

from .storage import warn_of_stray_index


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

    def _find(self, last: int) -> tuple[list[Any], int]:
        carry, places = 0, list[int]()
        for index, length in zip((last, *self._indexes[::-1]), self._lengths[::-1], strict=True):
            carry, place = divmod(index + carry, length)
            places.append(place)
        if carry:
            warn_of_stray_index()
            return [0], 0
        row = self._rows
        for place in places[:0:-1]:
            row = row[place]
        return row, places[0]
