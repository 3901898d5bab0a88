"""time.h. It follows the library's clock, so that a headless `delay` moves it too.

DOS knew only the clock on the wall, and Turbo C took that for New York's. So `localtime(time())`
is the time here, and a number of seconds means what it did in an old data file.
"""

import calendar
import re
import time as system_time
from datetime import datetime, timedelta
from typing import Any

from retro_maze import bgi
from retro_maze.bgi import waiting
from retro_maze.bgi.machine import machine

from .arrays import Address
from .strings import Text, strcpy, text
from .structs import Struct, assign

EPOCH = datetime(1970, 1, 1)
HOUR = 3600
timezone, daylight = 5 * HOUR, 1
# Written out, because Python's own follow the machine's language.
DAYS = "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"
MONTHS = "January February March April May June July August September October November December"


class tm(Struct):
    tm_sec: int = 0
    tm_min: int = 0
    tm_hour: int = 0
    tm_mday: int = 0
    tm_mon: int = 0
    tm_year: int = 0
    tm_wday: int = 0
    tm_yday: int = 0
    tm_isdst: int = 0


_latest = tm()  # localtime and gmtime share it, as in C


def _is_summer(moment: datetime) -> bool:
    """From April's first Sunday, or its last before 1987, to October's last."""

    def sunday_by(month: int, day: int) -> datetime:
        date = datetime(moment.year, month, day, 2)
        return date - timedelta(date.isoweekday() % 7)

    return sunday_by(4, 7 if moment.year > 1986 else 30) <= moment < sunday_by(10, 31)


def _seconds(moment: datetime) -> int:
    return calendar.timegm(moment.timetuple()) + timezone - HOUR * _is_summer(moment)


def _filled(moment: datetime, is_summer: bool) -> tm:
    date = moment.day, moment.month - 1, moment.year - 1900
    days = moment.isoweekday() % 7, moment.timetuple().tm_yday - 1
    return assign(_latest, (moment.second, moment.minute, moment.hour, *date, *days, is_summer))


def time(place: Address | None = None) -> int:
    waiting.serve_timer()
    now = system_time.time() + machine.now() - system_time.perf_counter()
    seconds = _seconds(datetime.fromtimestamp(now))
    if place:
        place.value = seconds
    return seconds


def difftime(later: int, earlier: int) -> float:
    return float(later - earlier)


def gmtime(seconds: int) -> tm:
    return _filled(EPOCH + timedelta(seconds=seconds), False)


def localtime(seconds: int) -> tm:
    moment = EPOCH + timedelta(seconds=seconds - timezone)
    is_summer = _is_summer(moment + timedelta(hours=1)) and _is_summer(moment)
    return _filled(moment + timedelta(hours=is_summer), is_summer)


def mktime(when: Any) -> int:
    """Fields may be out of their ranges, and are brought into them."""
    year, month = divmod(12 * when.tm_year + when.tm_mon, 12)
    if not 70 <= year <= 138:
        return -1
    rest = timedelta(when.tm_mday - 1, when.tm_sec, minutes=when.tm_min, hours=when.tm_hour)
    seconds = _seconds(datetime(1900 + year, month + 1, 1) + rest)
    assign(when, localtime(seconds))
    return seconds


def _formatted(template: str, when: Any) -> str:
    day, month = DAYS[when.tm_wday % 7], MONTHS.split()[when.tm_mon % 12]
    clock = f"{when.tm_hour:02}:{when.tm_min:02}:{when.tm_sec:02}"
    year = when.tm_year + 1900
    fields = {
        "a": day[:3],
        "A": day,
        "b": month[:3],
        "B": month,
        "c": f"{day[:3]} {month[:3]} {when.tm_mday:02} {clock} {year}",
        "d": f"{when.tm_mday:02}",
        "H": f"{when.tm_hour:02}",
        "I": f"{when.tm_hour % 12 or 12:02}",
        "j": f"{when.tm_yday + 1:03}",
        "m": f"{when.tm_mon + 1:02}",
        "M": f"{when.tm_min:02}",
        "p": "AM" if when.tm_hour < 12 else "PM",
        "S": f"{when.tm_sec:02}",
        "U": f"{(when.tm_yday + 7 - when.tm_wday) // 7:02}",
        "w": f"{when.tm_wday}",
        "W": f"{(when.tm_yday + 7 - (when.tm_wday - 1) % 7) // 7:02}",
        "x": f"{day[:3]} {month[:3]} {when.tm_mday}, {year}",
        "X": clock,
        "y": f"{year % 100:02}",
        "Y": f"{year}",
        "Z": "EDT" if when.tm_isdst else "EST",
        "%": "%",
    }
    return re.sub("%(.)", lambda found: fields.get(found[1], ""), template)


def strftime(buffer: Address, size: int, template: Text, when: Any) -> int:
    """0 if it does not fit."""
    whole = _formatted(text(template), when)
    strcpy(buffer, whole[: max(size - 1, 0)])
    return len(whole) if len(whole) < size else 0


def asctime(when: Any) -> str:
    return _formatted("%c\n", when)


def ctime(seconds: int) -> str:
    return asctime(localtime(seconds))


def strdate() -> str:
    return _formatted("%m/%d/%y", localtime(time()))


def strtime() -> str:
    return _formatted("%X", localtime(time()))


def dos_time() -> tuple[int, int, int, int]:
    """`_dos_gettime`"""
    now = bgi.gettime()
    return now.ti_hour, now.ti_min, now.ti_sec, now.ti_hund


def dos_date() -> tuple[int, int, int, int]:
    """`_dos_getdate`"""
    year, day, month = bgi.getdate()
    return day, month, year, datetime(year, month, day).isoweekday() % 7


def dostounix(date: Any, clock: Any) -> int:
    day = date.da_day, date.da_mon - 1, date.da_year - 1900
    return mktime(tm(clock.ti_sec, clock.ti_min, clock.ti_hour, *day))


def unixtodos(seconds: int, date: Any, clock: Any) -> None:
    when = localtime(seconds)
    assign(date, (when.tm_year + 1900, when.tm_mday, when.tm_mon + 1))
    assign(clock, (when.tm_min, when.tm_hour, 0, when.tm_sec))
