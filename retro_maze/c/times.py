"""time.h. It follows the library's clock, so that a headless `delay` moves it too."""

import time as system_time
from typing import NamedTuple

from retro_maze.bgi import waiting
from retro_maze.bgi.machine import machine

from .arrays import Address


class Calendar(NamedTuple):
    """C's `struct tm`."""

    tm_sec: int
    tm_min: int
    tm_hour: int
    tm_mday: int
    tm_mon: int
    tm_year: int
    tm_wday: int
    tm_yday: int
    tm_isdst: int


def time(place: Address | None = None) -> int:
    waiting.serve_timer()
    seconds = int(system_time.time() + machine.now() - system_time.perf_counter())
    if place:
        place.value = seconds
    return seconds


def difftime(later: int, earlier: int) -> float:
    return float(later - earlier)


def localtime(seconds: int) -> Calendar:
    year, month, day, hour, minute, second, weekday, yearday, is_summer = system_time.localtime(
        seconds
    )
    date = day, month - 1, year - 1900, (weekday + 1) % 7, yearday - 1
    return Calendar(second, minute, hour, *date, is_summer)


def asctime(when: Calendar) -> str:
    date = when.tm_year + 1900, when.tm_mon + 1, when.tm_mday
    clock = when.tm_hour, when.tm_min, when.tm_sec
    return system_time.strftime(
        "%a %b %d %H:%M:%S %Y\n", (*date, *clock, (when.tm_wday - 1) % 7, 1, 0)
    )


def ctime(seconds: int) -> str:
    return asctime(localtime(seconds))


def strdate() -> str:
    return system_time.strftime("%m/%d/%y", system_time.localtime(time()))


def strtime() -> str:
    return system_time.strftime("%H:%M:%S", system_time.localtime(time()))
