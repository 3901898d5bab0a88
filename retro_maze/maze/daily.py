"""The maze of the day. The rule must never change: it is all that makes it the same for all."""

from collections.abc import Container
from datetime import date, timedelta

from .array import MAX_NUMBER
from .puzzle import Recipe

WIDTH, HEIGHT = 30, 26
STRIDE = 40503  # odd, so no number comes twice in 65,536 days
MONDAYS_DEPTH = 6


def daily_recipe(day: date) -> Recipe:
    return Recipe(WIDTH, HEIGHT, day.toordinal() * STRIDE % (MAX_NUMBER + 1))


def day_of_number(number: int, near: date) -> date:
    """The day that has this number, within 89 years of the one given."""
    period = MAX_NUMBER + 1
    ahead = (number - daily_recipe(near).number) * pow(STRIDE, -1, period) % period
    return near + timedelta(ahead if ahead < period // 2 else ahead - period)


def daily_chase_depth(day: date) -> int:
    """The puzzle of the day has the day's number. It grows harder from Monday to Sunday."""
    return MONDAYS_DEPTH + day.weekday()


def run_of_days(won: Container[date], today: date) -> int:
    """The days won in a row. A run is not broken until today is over."""
    last = today if today in won else today - timedelta(1)
    count = 0
    while last - timedelta(count) in won:
        count += 1
    return count
