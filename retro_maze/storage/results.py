"""Ranked wins. Each is a file of its own, so two games at once need no lock and lose nothing."""

import os
import re
from typing import NamedTuple

from retro_maze.maze.array import check_number, check_size

from .folder import Folder, Record, field, seconds_field

SUBFOLDER = "results"


class Result(NamedTuple):
    width: int
    height: int
    number: int
    seconds: float
    steps: int
    shortest: int
    date: str

    @property
    def pace(self) -> float:
        """Seconds for each step of the shortest path, so that an easy maze gives no advantage."""
        return self.seconds / self.shortest


def add_result(folder: Folder, result: Result) -> bool:
    name = f"{SUBFOLDER}/{result.width}x{result.height}-{os.urandom(6).hex()}.json"
    return folder.save(name, result._asdict())


def ranked_results(folder: Folder) -> dict[tuple[int, int], list[Result]]:
    """The results of each size, smallest size first and best result first."""
    try:
        names = [name for name in os.listdir(folder.path / SUBFOLDER) if name.endswith(".json")]
    except OSError:
        names = []
    results = [result for name in names if (result := folder.load(f"{SUBFOLDER}/{name}", _parse))]
    results.sort(key=lambda r: (r.width * r.height, r.width, r.pace, r.date, r.steps))
    by_size: dict[tuple[int, int], list[Result]] = {}
    for result in results:
        by_size.setdefault((result.width, result.height), []).append(result)
    return by_size


def _parse(record: Record) -> Result:
    width, height, number, steps, shortest = (
        field(record, name, int) for name in ("width", "height", "number", "steps", "shortest")
    )
    check_size(width, height)
    check_number(number)
    if not 0 < shortest <= steps < 1e9:
        raise ValueError("the steps do not add up")
    date = field(record, "date", str)
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", date):
        raise ValueError("that is no date")
    return Result(width, height, number, seconds_field(record), steps, shortest, date)
