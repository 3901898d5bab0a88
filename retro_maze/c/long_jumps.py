"""setjmp.h. A function that calls `setjmp` is written so:

for landing in landings():
    with landing:
        ...

`longjmp` raises an exception, which that `with` stops. The loop then starts the function again,
and `lands_at` steers it to the `setjmp`.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, NoReturn

from .addresses import pointer
from .arrays import Address
from .pointers import cast


class Landing:
    """One call of such a function."""

    place = 0  # the number of the `setjmp` that a jump is on its way to
    value = 0

    def __enter__(self) -> None:
        _under_way.append(self)

    def __exit__(self, _: type | None, error: BaseException | None, __: object) -> bool:
        _under_way.pop()
        return isinstance(error, LongJump) and self.place != 0


class Mark(NamedTuple):
    landing: Landing
    place: int


class LongJump(BaseException):
    pass


_under_way: list[Landing] = []


def landings() -> Iterator[Landing]:
    yield (landing := Landing())
    while landing.place:
        yield landing


def lands_at(place: int) -> bool:
    return _under_way[-1].place == place


def setjmp(buffer: Address, place: int) -> int:
    landing = _under_way[-1]
    if landing.place == place:
        landing.place = 0
        return landing.value
    cast(buffer, pointer)[0] = Mark(landing, place)
    return 0


def longjmp(buffer: Address, value: int) -> NoReturn:
    mark: Any = cast(buffer, pointer)[0]
    if not isinstance(mark, Mark) or mark.landing not in _under_way:
        raise RuntimeError("`longjmp` needs a `setjmp` in a function that has not yet returned")
    mark.landing.place, mark.landing.value = mark.place, value or 1
    raise LongJump
